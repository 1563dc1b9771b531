<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { Skill } from '$lib/study/task.ts';
  import { standings } from '$lib/training/progress/progress.ts';
  import { BOOK } from '$lib/training/scenarios/book.ts';
  import { SCENARIO_GRADES } from '$lib/training/scenarios/grades.ts';
  import { scenarioOfId } from '$lib/training/scenarios/scenario-id.ts';
  import { t as scenarioText } from '$lib/ui/parts/scenario/text.ts';
  import { backTo, trainPath } from '../paths.ts';
  import MadeScenario from './MadeScenario.svelte';
  import ScenarioView from './ScenarioView.svelte';
  import { t } from './text.ts';

  const { skill, query, seed }: { skill: Skill; query: URLSearchParams; seed?: number } = $props();
  const entry = $derived(BOOK[skill].find(({ number }) => String(number) === query.get('n')));
  const grade = $derived(SCENARIO_GRADES.find((one) => String(one) === query.get('grade')));
  const live = $derived(query.has('live'));
  const back = $derived({ ...backTo('course'), href: trainPath({ skill, list: '' }) });

  /** The first shipped scenario after a number that has not been won, or else a new one. */
  function pathAfter(last: number): string {
    const tried = standings(progress.attempts, 'scenario');
    const open = BOOK[skill].find(({ number, id }) => number > last && !tried.get(id)?.successes);
    const which: Record<string, number> = open ? { n: open.number } : { grade: SCENARIO_GRADES.at(-1)! };
    return trainPath({ skill, ...which, ...(live && { live: '' }) });
  }

  onMount(() => void (entry || grade || goto(pathAfter(0), { replaceState: true })));
</script>

{#if entry}
  <ScenarioView
    title="{scenarioText.skills[skill]} {entry.number} · {t.grade(entry.grade)}"
    scenario={scenarioOfId(entry.id)!}
    {back}
    {live}
    next={{ label: t.next, run: () => goto(pathAfter(entry.number)) }}
  />
{:else if grade}
  <MadeScenario {skill} {grade} {seed} {live} {back} />
{/if}
