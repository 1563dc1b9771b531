<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import type { Skill } from '$lib/study/task.ts';
  import type { ScenarioGrade } from '$lib/training/scenarios/grades.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { skillNames } from '$lib/ui/parts/scenario/skill-names.ts';
  import { trainPath } from '../paths.ts';
  import ScenarioView from './ScenarioView.svelte';
  import { t } from './text.ts';

  interface Props {
    skill: Skill;
    grade: ScenarioGrade;
    seed?: number;
    live: boolean;
    back: { href: string; label: string };
  }
  const { skill, grade, seed, live, back }: Props = $props();
  const maker = new Query(search, 'makeScenario', () =>
    seed === undefined ? undefined : { skill, grade, seed }
  );
  const title = $derived(`${skillNames[skill]} · ${t.grade(grade)}`);
  const another = (replaceState: boolean): Promise<void> =>
    goto(trainPath({ skill, grade, seed: randomSeed(), ...(live && { live: '' }) }), { replaceState });

  // The seed goes in the address, so that a reload keeps the scenario.
  onMount(() => void (seed === undefined && another(true)));
</script>

{#if maker.answer}
  <ScenarioView
    {title}
    scenario={maker.answer}
    {back}
    {live}
    next={{ label: t.next, run: () => another(false) }}
  />
{:else}
  <Interlude {title} {back}>
    {#if !maker.error}<p>{t.finding}</p>{/if}
    <SearchStatus search={maker} onstop={() => goto(back.href)} />
  </Interlude>
{/if}
