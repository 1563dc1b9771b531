<script lang="ts">
  import { MAX_TRAY } from '$lib/study/study.ts';
  import type { ScenarioTask } from '$lib/study/task.ts';
  import type { Scenario } from '$lib/training/scenarios/scenario.ts';
  import { AIMS, aimOf, aimedAt } from '$lib/training/scenarios/setting.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import { t as shared } from '$lib/ui/parts/authoring/text.ts';
  import { t } from './text.ts';

  const MOST_LINKS = 19;
  const MOST_PAIRS = 20;

  const { scenario, onchange }: { scenario: Scenario; onchange: (task: ScenarioTask) => void } = $props();
  const { task } = $derived(scenario);
  const { objective } = $derived(task);
</script>

{#snippet figure(label: string, name: string, value: number, min: number, max: number)}
  <NumberField
    {label}
    {value}
    {min}
    {max}
    onchange={(typed) => onchange({ ...task, objective: { ...objective, [name]: typed } })}
  />
{/snippet}

<div>
  <Choice
    label={t.aim}
    value={aimOf(objective)}
    options={AIMS}
    name={(aim) => t.aims[aim]}
    onchange={(aim) => onchange(aimedAt(scenario, aim).task)}
  />
  <NumberField
    label={shared.mostPairs}
    value={task.pairs}
    min={1}
    max={MOST_PAIRS}
    onchange={(pairs) => onchange({ ...task, pairs })}
  />
  {#if objective.kind === 'hold'}
    {@render figure(shared.links, 'links', objective.links, 1, MOST_LINKS)}
  {:else if objective.kind === 'answer'}
    {@render figure(t.figures.left, 'left', objective.left, 0, MAX_TRAY)}
    {@render figure(t.figures.kept, 'links', objective.links, 0, MOST_LINKS)}
  {:else if objective.kind === 'attack'}
    {@render figure(t.figures.ojama, 'ojama', objective.ojama, 1, MAX_TRAY)}
    {@render figure(t.figures.kept, 'links', objective.links, 0, MOST_LINKS)}
  {:else if objective.kind === 'fire'}
    {@render figure(shared.links, 'links', objective.links, 0, MOST_LINKS)}
    {@render figure(t.figures.ojama, 'ojama', objective.ojama, 0, MAX_TRAY)}
  {:else}
    {@render figure(t.figures.longest, 'longest', objective.longest, 1, MOST_LINKS)}
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
    gap: 6px 20px;
  }
</style>
