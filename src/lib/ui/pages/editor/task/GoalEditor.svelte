<script lang="ts">
  import { isColour } from '$lib/engine/field.ts';
  import { GOAL_COLOURS, GOAL_KINDS, MAX_GOAL_NUMBER, makeGoal, type Goal } from '$lib/engine/puzzle/goal.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  const { goal, onchange }: { goal: Goal; onchange: (goal: Goal) => void } = $props();
  const change = (parts: Partial<Goal>): void => onchange(makeGoal({ n: 2, ...goal, ...parts }));
</script>

<Choice
  label={t.goal}
  value={goal.kind}
  options={GOAL_KINDS}
  name={(kind) => t.goals[kind]}
  onchange={(kind) => change({ kind })}
/>
{#if goal.n !== undefined}
  <NumberField
    label={t.number}
    value={goal.n}
    min={1}
    max={MAX_GOAL_NUMBER}
    onchange={(n) => change({ n })}
  />
  <Choice
    label={t.compare}
    value={goal.compare ?? 'exactly'}
    options={['exactly', 'atLeast'] as const}
    name={(compare) => t.compares[compare]}
    onchange={(compare) => change({ compare })}
  />
{/if}
{#if goal.colour}
  <Choice
    label={t.colour}
    value={goal.colour}
    options={GOAL_COLOURS}
    name={(colour) => (isColour(colour) ? words.cells[colour] : t.colours[colour])}
    onchange={(colour) => change({ colour })}
  />
{/if}
