<script lang="ts">
  import { TodayRun } from '$lib/state/training/today-run.svelte.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import { t } from './memory-text.ts';
  import { backTo } from '../paths.ts';
  import TodayItemView from './TodayItemView.svelte';

  const today = new TodayRun(trainingServices);
  const { tasks, at } = $derived(today);
</script>

{#each tasks.slice(at, at + 1) as task (task)}
  <TodayItemView
    title={t.todayTitle(at + 1, tasks.length) + (task.theme ? ` · ${t.themes[task.theme]}` : '')}
    {task}
    onnext={() => today.at++}
  />
{:else}
  {const back = $derived(backTo('lessons'))}
  {const left = $derived(today.due.length)}
  <Interlude title={t.todayDone} {back}>
    <p>{left ? t.stillDue(left) : t.nothingDue}</p>
    <a class="button primary" href={back.href}>{back.label}</a>
    <button onclick={() => today.plan()}>{t.more}</button>
  </Interlude>
{/each}
