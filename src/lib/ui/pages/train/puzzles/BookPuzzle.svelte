<script lang="ts">
  import { makeChapter } from '$lib/study/study.ts';
  import { goto } from '$app/navigation';
  import { PUZZLES } from '$lib/training/puzzles/puzzle-book.ts';
  import type { Theme } from '$lib/training/puzzles/theme-names.ts';
  import { bookOn } from '$lib/training/progress/theme-standings.ts';
  import { t as memoryText } from '../progress/memory-text.ts';
  import { trainPath } from '../paths.ts';
  import PuzzleView from './PuzzleView.svelte';
  import { t } from '../text.ts';

  /** With a theme, the next puzzle is on that theme too. */
  const { number, theme }: { number: number; theme?: Theme } = $props();
  const chapter = $derived(makeChapter(PUZZLES[number - 1]));
  const chosen: Record<string, string> = $derived({ ...(theme && { theme }) });
  const list = $derived(trainPath({ tab: 'puzzles', ...chosen }));
  const following = $derived.by(() => {
    const listed = bookOn(theme).sort((a, b) => a.grade - b.grade);
    const next = listed.at(listed.findIndex((entry) => entry.number === number) + 1);
    if (next) return trainPath({ puzzle: next.number, ...chosen });
    return theme ? list : trainPath({ endless: chapter.sides[0].queue.length });
  });
</script>

<PuzzleView
  title="{t.puzzle(number)} · {theme ? memoryText.themes[theme] : t.grade(chapter.sides[0].queue.length)}"
  {chapter}
  back={{ href: list, label: t.back }}
  next={{ label: t.nextPuzzle, run: () => goto(following) }}
/>
