<script lang="ts">
  import { taskOf, type Chapter } from '$lib/study/study.ts';
  import { chapterName, t } from './text.ts';

  const { chapters }: { chapters: readonly Chapter[] } = $props();
  // The reader shows such a chapter as plain reading, which its author would not otherwise find out.
  const [first, ...others] = $derived(chapters.filter((chapter) => chapter.task && !taskOf(chapter)));
</script>

{#if first}
  {const need = $derived(first.task?.kind === 'moves' ? t.needs.answer : t.needs.pairs)}
  <p class="note warn">{t.notAsked(chapterName(first, chapters.indexOf(first)), need, others.length)}</p>
{/if}
