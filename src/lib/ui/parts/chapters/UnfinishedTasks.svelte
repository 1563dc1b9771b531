<script lang="ts">
  import { isMatch, taskOf, type Chapter } from '$lib/study/study.ts';
  import { chapterName, t } from './text.ts';

  const { chapters }: { chapters: readonly Chapter[] } = $props();
  // The reader shows such a chapter as plain reading, which its author would not otherwise find out.
  const [first, ...others] = $derived(chapters.filter((chapter) => chapter.task && !taskOf(chapter)));
</script>

{#if first}
  {const need = $derived(
    t.needs[isMatch(first) ? 'solo' : first.task?.kind === 'moves' ? 'answer' : 'pairs']
  )}
  <p class="note warn">{t.notAsked(chapterName(first, chapters.indexOf(first)), need, others.length)}</p>
{/if}
