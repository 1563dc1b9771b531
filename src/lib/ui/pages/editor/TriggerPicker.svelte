<script lang="ts">
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import { COLOURS } from '$lib/engine/field.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import TriggerGrid from '$lib/ui/parts/figures/TriggerGrid.svelte';
  import { t as paintingText } from '$lib/ui/parts/painting/text.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  const colours = $derived(
    COLOURS.filter((colour) => editor.reachable.some(({ trigger }) => trigger.colour === colour))
  );
</script>

<p class="muted">{colours.length ? t.triggersHint : editor.chain.links.length ? t.popsAsItIs : t.noChain}</p>
{#if colours.length}
  <TriggerGrid
    corner={paintingText.palette}
    {colours}
    find={(colour, column) =>
      editor.reachable.find(({ trigger }) => trigger.column === column && trigger.colour === colour)}
  >
    {#snippet cell(found)}
      {const { trigger, chain } = $derived(found)}
      {const name = $derived(
        lettering.current?.[trigger.colour] ?? words.cells[trigger.colour].toLowerCase()
      )}
      <button
        class={{ muted: chain.links.length === 1 }}
        aria-label="{t.trigger(trigger.count, name, trigger.column)}: {words.links(chain.links.length)}"
        aria-pressed={trigger === editor.trigger}
        onclick={() => editor.pickTrigger(trigger)}
      >
        <b>{chain.links.length}</b><small>+{trigger.count}</small>
      </button>
    {/snippet}
  </TriggerGrid>
{/if}

<style>
  button {
    gap: 3px;
    width: 100%;
    min-width: 0;
    padding: 0;
  }
  b {
    font-size: 1.2rem;
  }
</style>
