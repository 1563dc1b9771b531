<script lang="ts">
  import { onMount } from 'svelte';
  import { settle } from '$lib/engine/gravity.ts';
  import { pairMove } from '$lib/engine/move.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import { isStandard } from '$lib/engine/size.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { sightOf, type Sight } from '$lib/search/coach/sight.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { Coach } from '$lib/state/play/coach.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import CoachPanel from '$lib/ui/parts/coach/CoachPanel.svelte';

  interface Props {
    editor: Editor;
    /** The page draws the coach's marks on its field. */
    oncoach: (coach?: Coach) => void;
  }
  const { editor, oncoach }: Props = $props();

  // The coach has nothing to say without a pair, or on a field that pops by itself.
  function see(): Sight | undefined {
    // The page may ask once more after the chapter has changed, before this is taken down.
    if (!isStandard(editor.rules)) return undefined;
    const { field } = settle(editor.field);
    const pops = !editor.trigger && !editor.end && editor.chain.links.length;
    const sight = sightOf(setupOf(editor.open.chapter), { field, next: editor.open.position.next });
    return pops || !sight.pairs.length ? undefined : sight;
  }

  const coach = new Coach(see, { settings, search });
  onMount(() => {
    oncoach(coach);
    return () => oncoach();
  });

  function onplay(placement: Placement): void {
    editor.open.play(pairMove(placement));
    workIn('sandbox', 'coach');
  }
</script>

{#if see()}<CoachPanel {coach} rules={editor.rules} {onplay} />{/if}
