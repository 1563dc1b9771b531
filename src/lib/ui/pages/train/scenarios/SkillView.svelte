<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { Skill } from '$lib/study/task.ts';
  import { nextStop } from '$lib/training/course/course.ts';
  import { stopOfSkill } from '$lib/training/course/skills/stops.ts';
  import { skillStanding } from '$lib/training/progress/skill-standings.ts';
  import { BOOK } from '$lib/training/scenarios/book.ts';
  import { SCENARIO_GRADES } from '$lib/training/scenarios/grades.ts';
  import { scenarioOfId } from '$lib/training/scenarios/scenario-id.ts';
  import { skillNames } from '$lib/ui/parts/scenario/skill-names.ts';
  import { courseText, stopPath, stopTitle } from '../course/course-text.ts';
  import { backToSkill, trainPath } from '../paths.ts';
  import MadeScenario from './MadeScenario.svelte';
  import ScenarioView from './ScenarioView.svelte';
  import { t } from './text.ts';

  const { skill, query, seed }: { skill: Skill; query: URLSearchParams; seed?: number } = $props();
  const entry = $derived(BOOK[skill].find(({ number }) => String(number) === query.get('n')));
  const grade = $derived(SCENARIO_GRADES.find((one) => String(one) === query.get('grade')));
  const live = $derived(query.has('live'));
  const back = $derived(backToSkill(skill));
  const { won, wonLive, done } = $derived(skillStanding(progress.attempts, skill));
  const wasDone = untrack(() => done);
  /** The win that completes the skill leads on along the course. */
  const onward = $derived(done && !wasDone ? nextStop(progress, stopOfSkill(skill)) : undefined);

  /** The first shipped scenario after a number that has not been won in this way, or else a new one. */
  function pathAfter(last: number): string {
    const open = BOOK[skill].find(({ number, id }) => number > last && !(live ? wonLive : won).has(id));
    const which: Record<string, number> = open ? { n: open.number } : { grade: SCENARIO_GRADES.at(-1)! };
    return trainPath({ skill, ...which, ...(live && { live: '' }) });
  }

  onMount(() => void (entry || grade || goto(pathAfter(0), { replaceState: true })));
</script>

{#if entry}
  <ScenarioView
    title="{skillNames[skill]} {entry.number} · {t.grade(entry.grade)}"
    scenario={scenarioOfId(entry.id)!}
    {back}
    {live}
    next={onward
      ? { label: courseText.continueTo(stopTitle(onward)), run: () => goto(stopPath(onward)) }
      : { label: t.next, run: () => goto(pathAfter(entry.number)) }}
  />
{:else if grade}
  <MadeScenario {skill} {grade} {seed} {live} {back} />
{/if}
