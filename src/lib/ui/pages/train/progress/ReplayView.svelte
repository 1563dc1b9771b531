<script lang="ts">
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { toReplay } from '$lib/training/progress/progress.ts';
  import { tasksFor } from '$lib/training/progress/today.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { backTo } from '../paths.ts';
  import TodayItemView from './TodayItemView.svelte';
  import { t } from '../text.ts';

  // The list is fixed on entry, so that solving one does not shift the rest.
  const tasks = toReplay(progress.remembered).flatMap(tasksFor);
  let at = $state(0);
</script>

{#each tasks.slice(at, at + 1) as task (task)}
  <TodayItemView title={t.replayTitle(at + 1, tasks.length)} {task} onnext={() => at++} />
{:else}
  {const back = $derived(backTo('lessons'))}
  <Interlude title={t.done} {back}>
    {#if !toReplay(progress.remembered).length}<p>{t.nothingToReplay}</p>{/if}
    <a class="button primary" href={back.href}>{back.label}</a>
  </Interlude>
{/each}
