<script lang="ts">
  import type { Chapter } from '$lib/study/study.ts';
  import { taskText } from '$lib/ui/parts/puzzle/task-text.ts';

  const { chapter }: { chapter: Chapter } = $props();
</script>

<p><b>{taskText(chapter)}</b></p>
