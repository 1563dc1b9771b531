<script lang="ts">
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import Puyo from '$lib/board/Puyo.svelte';
  import { isEmptyField } from '$lib/engine/field.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Pointing from './Pointing.svelte';
  import { t } from './text.ts';

  const { editor, onpoint }: { editor: Editor; onpoint: (cells?: number[]) => void } = $props();
  const { trigger, keys, ghosts, chain, start } = $derived(editor);
</script>

{#if trigger}
  <Pointing cells={ghosts.slice(-trigger.count).map(({ index }) => index)} {onpoint}>
    <Puyo cell={trigger.colour} size="1.5em" />
    {(keys ? t.triggerAfterKeys : t.trigger)(
      trigger.count,
      lettering.current?.[trigger.colour] ?? words.cells[trigger.colour].toLowerCase(),
      trigger.column
    )}
  </Pointing>
{:else}
  <span class="muted">
    {chain.links.length ? t.popsAsItIs : isEmptyField(start) ? t.paintFirst : t.noChain}
  </span>
{/if}
