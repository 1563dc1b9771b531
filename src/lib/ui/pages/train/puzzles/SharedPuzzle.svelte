<script lang="ts">
  import { readHash } from '$lib/formats/own/url.ts';
  import { isPuzzle, puzzleOf } from '$lib/study/study.ts';
  import { chapterInView } from '$lib/study/view.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { t as puzzleText } from '$lib/ui/parts/puzzle/text.ts';
  import { backTo } from '../paths.ts';
  import PuzzleView from './PuzzleView.svelte';
  import { t } from '../text.ts';

  const { hash, trial }: { hash: string; trial: boolean } = $props();
  const read = $derived(readHash(hash));
  const chapter = $derived(read.ok && chapterInView(read.value));
</script>

{#if chapter && isPuzzle(chapter)}
  <PuzzleView
    title={chapter.title || t.shared}
    chapter={puzzleOf(chapter)}
    {trial}
    back={trial ? { href: pagePath('editor'), label: puzzleText.backToEditor } : undefined}
  />
{:else}
  <Interlude title={t.shared} back={backTo('puzzles')}>
    <p class="note warn" role="alert">{read.ok ? t.notAPuzzle : problemText(read.error)}</p>
    {#if read.ok}<button onclick={() => openIn('editor', read.value, 'task')}>
        {puzzleText.edit}
      </button>{/if}
  </Interlude>
{/if}
