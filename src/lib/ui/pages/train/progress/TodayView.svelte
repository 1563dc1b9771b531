<script lang="ts">
  import { dayOf, progress } from '$lib/platform/storage/progress.svelte.ts';
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import {
    dueTasks,
    keptToday,
    planToday,
    resumeToday,
    type TodayItem
  } from '$lib/training/progress/today.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { t } from './memory-text.ts';
  import { backTo } from '../paths.ts';
  import TodayItemView from './TodayItemView.svelte';

  const due = (): TodayItem[] => dueTasks(progress.remembered, Date.now(), dayOf);
  const plan = (): TodayItem[] => planToday(due(), progress.attempts, Date.now(), dayOf);
  const day = dayOf(Date.now());
  const resumed = resumeToday(readStored('today', 'sessionStorage'), day);
  let tasks = $state.raw(resumed?.tasks ?? plan());
  let at = $state(resumed?.at ?? 0);
  $effect(() => void writeStored('today', keptToday(tasks, at, day), 'sessionStorage'));

  function goOn(): void {
    tasks = plan();
    at = 0;
  }
</script>

{#each tasks.slice(at, at + 1) as task (task)}
  <TodayItemView
    title={t.todayTitle(at + 1, tasks.length) + (task.theme ? ` · ${t.themes[task.theme]}` : '')}
    {task}
    onnext={() => at++}
  />
{:else}
  {const back = $derived(backTo('progress'))}
  {const left = $derived(due().length)}
  <Interlude title={t.todayDone} {back}>
    <p>{left ? t.stillDue(left) : t.nothingDue}</p>
    <a class="button primary" href={back.href}>{back.label}</a>
    <button onclick={goOn}>{t.more}</button>
  </Interlude>
{/each}
