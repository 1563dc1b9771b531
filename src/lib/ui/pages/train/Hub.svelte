<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Sun from '@lucide/svelte/icons/calendar-days';
  import { untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { toReplay } from '$lib/training/progress.ts';
  import Page from '$lib/ui/parts/common/Page.svelte';
  import Tabs from '$lib/ui/parts/common/Tabs.svelte';
  import CourseList from './CourseList.svelte';
  import { trainPath, type HubTab } from './paths.ts';
  import ProgressPanel from './ProgressPanel.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import { t } from './text.ts';

  const { wanted, lost }: { wanted: string | null; lost?: boolean } = $props();
  const tabs = Object.keys(t.tabs) as HubTab[];
  // After Back, the address bar knows the tab that `replaceState` wrote, and the router does not.
  let tab = $state(
    untrack(
      () =>
        tabs.find((name) => name === (new URLSearchParams(location.search).get('tab') ?? wanted)) ?? 'lessons'
    )
  );
  const waiting = $derived(toReplay(progress.attempts).length);

  function choose(chosen: HubTab): void {
    tab = chosen;
    replaceState(trainPath({ tab }), {});
  }
</script>

<Page title={t.train} hasHeading />
<div class="hub stack">
  <div class="row">
    <h1 class="grow">{t.train}</h1>
    <a class="button" href={trainPath({ daily: '' })}><Sun />{t.daily}</a>
    {#if waiting}<a class="button" href={trainPath({ replay: '' })}><Repeat />{t.replay(waiting)}</a>{/if}
  </div>
  {#if lost}<p class="note warn" role="alert">{t.unknown}</p>{/if}
  <Tabs {tabs} name={(name) => t.tabs[name]} bind:selected={() => tab, choose}>
    {#snippet panel(shown)}
      {#if shown === 'puzzles'}
        <PuzzleList />
      {:else if shown === 'progress'}
        <ProgressPanel />
      {:else}
        <CourseList kind={shown} />
      {/if}
    {/snippet}
  </Tabs>
</div>

<style>
  .hub {
    max-width: 1060px;
    margin: auto;
    padding: 12px 8px;
  }
  h1 {
    min-width: 4em;
  }
</style>
