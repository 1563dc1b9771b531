<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Target from '@lucide/svelte/icons/target';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { taskOf } from '$lib/study/study.ts';
  import { workIn } from '$lib/ui/app/navigation.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import AnswerLines from '$lib/ui/parts/authoring/AnswerLines.svelte';
  import { t } from '$lib/ui/parts/authoring/text.ts';
  import { taskText } from '$lib/ui/parts/puzzle/task-text.ts';

  const { open }: { open: OpenStudy } = $props();
  const { chapter } = $derived(open);
</script>

<div class="bar">
  <div class="aim">
    <Target />
    <b class="grow" data-testid="task">{taskOf(chapter) ? taskText(chapter) : t.task}</b>
    <IconButton icon={Pencil} label={t.change} class="quiet" onclick={() => workIn('editor', 'task')} />
  </div>
  <AnswerLines {open} />
</div>

<style>
  .bar {
    flex: none;
  }
  .aim {
    --control: 30px;
    display: flex;
    align-items: center;
    gap: 6px;
    padding-left: 4px;
    line-height: 1.15;
  }
</style>
