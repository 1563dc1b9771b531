<script lang="ts">
  import { goto } from '$app/navigation';
  import { makeStudy } from '$lib/study/study.ts';
  import { PUZZLES } from '$lib/training/puzzle-book.ts';
  import { trainPath } from './paths.ts';
  import PuzzleView from './PuzzleView.svelte';
  import { t } from './text.ts';

  const { number }: { number: number } = $props();
  const study = $derived(makeStudy(PUZZLES[number - 1]));
  const following = $derived(
    trainPath(number < PUZZLES.length ? { puzzle: number + 1 } : { endless: study.queue.length })
  );
</script>

<PuzzleView
  title="{t.puzzle(number)} · {t.grade(study.queue.length)}"
  {study}
  next={{ label: t.nextPuzzle, run: () => goto(following) }}
/>
