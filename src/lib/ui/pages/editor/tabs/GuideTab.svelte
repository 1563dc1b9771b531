<script lang="ts">
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import Fold from '$lib/ui/kit/Fold.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import StandardOnly from '$lib/ui/parts/rules/StandardOnly.svelte';
  import GuidePanel from '$lib/ui/parts/share/GuidePanel.svelte';
  import { panelText } from '../panel-text.ts';
  import { t as taskText } from '../task/text.ts';

  interface Props {
    editor: Editor;
    /** Whether the task is shown above the notes. */
    unfolded: boolean;
    onfold: (unfolded: boolean) => void;
    onpairs: () => void;
  }
  const { editor, unfolded, onfold, onpairs }: Props = $props();
  const { open, player } = $derived(editor);
  const kind = $derived(open.chapter.task?.kind);
  const gist = $derived(kind && kind !== 'scenario' ? taskText.kinds[kind] : panelText.noTask);
</script>

<GuidePanel {open} {player} field={player.shown(editor.start, editor.end)}>
  <Fold name={panelText.task} {gist} bind:open={() => unfolded, onfold}>
    <StandardOnly feature="task">
      <Lazy load={() => import('../task/TaskPanel.svelte')} props={{ editor, onpairs }} />
    </StandardOnly>
  </Fold>
  {#if unfolded}<hr />{/if}
</GuidePanel>

<style>
  hr {
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
