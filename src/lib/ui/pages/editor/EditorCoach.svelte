<script lang="ts">
  import { onMount } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { isEmptyField } from '$lib/engine/field.ts';
  import { settle } from '$lib/engine/gravity.ts';
  import { pairMove } from '$lib/engine/move.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { sightOf, type Sight } from '$lib/search/coach/sight.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { Coach } from '$lib/state/play/coach.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import CoachPanel from '$lib/ui/parts/coach/CoachPanel.svelte';
  import DoctorPanel from './repair/DoctorPanel.svelte';
  import { t } from './repair/doctor-text.ts';

  interface Props {
    editor: Editor;
    onmark: (marks?: Marks) => void;
    /** The page draws the coach's marks on its field. */
    oncoach: (coach?: Coach) => void;
  }
  const { editor, onmark, oncoach }: Props = $props();

  // A field that pops by itself has a chain for the doctor, but no triggers.
  function see(): Sight | undefined {
    const { field } = settle(editor.field);
    const pops = !editor.trigger && !editor.end && editor.chain.links.length;
    const sight = sightOf(setupOf(editor.open.chapter), { field, next: editor.open.position.next });
    return pops || (isEmptyField(field) && !sight.pairs.length) ? undefined : sight;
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

<CoachPanel {coach} rules={editor.rules} {onplay}>
  {#snippet doctor()}
    {#if isEmptyField(editor.start)}
      <p class="muted">{t.paintFirst}</p>
    {:else}
      <DoctorPanel {editor} {onmark} />
    {/if}
  {/snippet}
</CoachPanel>
