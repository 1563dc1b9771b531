<script lang="ts">
  import Dismiss from '@lucide/svelte/icons/x';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { TodayItem } from '$lib/training/progress/today.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import DrillView from '../drills/DrillView.svelte';
  import { t as memoryText } from './memory-text.ts';
  import { backTo } from '../paths.ts';
  import PositionView from './PositionView.svelte';
  import PuzzleView from '../puzzles/PuzzleView.svelte';
  import { t } from '../text.ts';

  /** One task of Today or Replay. The task is read once: key this component on it. */
  const { title, task, onnext }: { title: string; task: TodayItem; onnext: () => void } = $props();
  const next = $derived({ label: t.next, run: onnext });
  const back = $derived(backTo('lessons'));

  function dismiss(): void {
    if (task.kind !== 'skill') progress.dismiss(task);
    onnext();
  }
</script>

{#snippet dismissal()}
  {#if !task.theme}<button title={memoryText.dismissHelp} onclick={dismiss}>
      <Dismiss />{memoryText.dismiss}
    </button>{/if}
{/snippet}
{#snippet ways()}
  <div class="row">
    <span class="caption">{title}</span>
    <button onclick={onnext}>{memoryText.skip}</button>
    {@render dismissal()}
  </div>
{/snippet}

{#if task.kind === 'opening'}
  <Lazy
    load={() => import('../forms/OpeningBench.svelte')}
    props={{ opening: task.item, onward: next, children: ways }}
  />
{:else if task.kind === 'drill'}
  {#if task.item === 'counter'}
    <!-- The scenario's own record takes the old drill's place in the schedule. -->
    <Lazy
      load={() => import('./FreshScenario.svelte')}
      props={{ title, skill: 'answer', back, next: { ...next, run: dismiss } }}
    />
  {:else if task.item === 'watch'}
    <Lazy load={() => import('../drills/watch/WatchView.svelte')} props={{ back, next, children: ways }} />
  {:else}
    <DrillView kind={task.item} ondone={onnext} children={ways} />
  {/if}
{:else if task.kind === 'skill'}
  <Lazy load={() => import('./FreshScenario.svelte')} props={{ title, skill: task.item, back, next }} />
{:else if task.kind === 'scenario'}
  <Lazy
    load={() => import('../scenarios/ScenarioView.svelte')}
    props={{ title, scenario: task.scenario, back, next, children: dismissal }}
  />
{:else if task.kind === 'position'}
  <PositionView {title} item={task.item} chapter={task.chapter} {next} children={dismissal} />
{:else}
  <PuzzleView {title} chapter={task.chapter} {next} {back} children={dismissal} />
{/if}
