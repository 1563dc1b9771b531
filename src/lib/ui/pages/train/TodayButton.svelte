<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { dayOf, progress } from '$lib/platform/progress.svelte.ts';
  import { dueTasks } from '$lib/training/today.ts';
  import { t } from './memory-text.ts';
  import { trainPath } from './paths.ts';

  const due = $derived(dueTasks(progress.remembered, Date.now(), dayOf).length);
</script>

<a class={['button', { primary: due }]} href={trainPath({ today: '' })} title={t.todayHelp(due)}>
  <Timer />{t.todayButton(due)}
</a>
