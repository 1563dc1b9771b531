<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { dayOf, progress } from '$lib/platform/storage/progress.svelte.ts';
  import { dueTasks } from '$lib/training/progress/today.ts';
  import HubCard from '../HubCard.svelte';
  import { t } from './memory-text.ts';
  import { trainPath } from '../paths.ts';

  const due = $derived(dueTasks(progress.remembered, Date.now(), dayOf).length);
</script>

<HubCard href={trainPath({ today: '' })} icon={Timer} title={t.today} note={t.todayHelp(due)} />
