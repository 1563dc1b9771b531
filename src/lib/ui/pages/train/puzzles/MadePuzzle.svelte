<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { dailyRecipe, type Grade } from '$lib/training/puzzles/grades.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { backTo, trainPath } from '../paths.ts';
  import PuzzleView from './PuzzleView.svelte';
  import { t } from '../text.ts';

  /** With no grade it is today's puzzle. */
  const { grade, seed }: { grade?: Grade; seed?: number } = $props();
  const today = new Date();
  const day = today.toLocaleDateString('sv');
  const daily = dailyRecipe(day, today.getDay());
  const maker = new Query(search, 'makePuzzle', () =>
    grade ? (seed === undefined ? undefined : { grade, seed }) : daily
  );
  const title = $derived(grade ? `${t.endless} · ${t.grade(grade)}` : `${t.daily} · ${day}`);
  const another = (replaceState: boolean): Promise<void> =>
    goto(trainPath({ endless: grade ?? daily.grade, seed: randomSeed() }), { replaceState });

  // The seed goes in the address, so that a reload keeps the puzzle.
  onMount(() => void (grade && seed === undefined && another(true)));
</script>

{#if maker.answer}
  <PuzzleView
    {title}
    chapter={makeChapter(maker.answer)}
    next={{ label: t.endless, run: () => another(false) }}
  />
{:else}
  <Interlude {title} back={backTo('puzzles')}>
    {#if !maker.error}<p>{t.making}</p>{/if}
    <SearchStatus search={maker} onstop={() => goto(backTo('puzzles').href)} />
  </Interlude>
{/if}
