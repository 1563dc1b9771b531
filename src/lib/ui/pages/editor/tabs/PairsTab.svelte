<script lang="ts">
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { changeSetup, deleteLine } from '$lib/study/commands/chapter-commands.ts';
  import Fold from '$lib/ui/kit/Fold.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import QueueEditor from '$lib/ui/parts/queue/QueueEditor.svelte';
  import EditorCoach from './EditorCoach.svelte';
  import { panelText } from '../panel-text.ts';

  interface Props {
    editor: Editor;
    /** Whether the queue is shown above the moves. */
    unfolded: boolean;
    onfold: (unfolded: boolean) => void;
    oncoach: (coach?: Coach) => void;
  }
  const { editor, unfolded, onfold, oncoach }: Props = $props();
  const { open } = $derived(editor);
</script>

{#snippet queue()}
  <QueueEditor supply={open.side} onchange={(supply) => open.run(changeSetup(supply))} />
  <EditorCoach {editor} {oncoach} />
{/snippet}

<!-- Once pairs have been played, their moves come first. -->
{#if open.tree.length}
  <Fold name={panelText.queue} bind:open={() => unfolded, onfold}>{@render queue()}</Fold>
  <Lazy
    load={() => import('$lib/ui/parts/play/MoveList.svelte')}
    props={{ open, ongo: (node) => editor.go(node), ondelete: () => open.run(deleteLine) }}
  />
{:else}
  {#if !open.side.queue.length && !open.side.deal}<p class="muted">{panelText.noPairs}</p>{/if}
  {@render queue()}
{/if}
