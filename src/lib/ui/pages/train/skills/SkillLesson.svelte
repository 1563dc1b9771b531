<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { LessonRun } from '$lib/state/training/lesson-run.svelte.ts';
  import { SKILL_LESSONS } from '$lib/training/course/skills/index.ts';
  import type { SkillStop } from '$lib/training/course/skills/stops.ts';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import { stopTitle } from '../course/course-text.ts';
  import { backToSkill, inLanguage, trainPath } from '../paths.ts';
  import ScenarioView from '../scenarios/ScenarioView.svelte';
  import { t as trainText } from '../text.ts';
  import ClipBoard from './ClipBoard.svelte';
  import { t } from './text.ts';

  const { stop }: { stop: SkillStop } = $props();
  const { id, skill } = untrack(() => stop);
  const steps = SKILL_LESSONS[skill]();
  const run = new LessonRun({ id, steps }, trainingServices);
  const { step } = $derived(run);
  const title = $derived(stopTitle(stop));
  const back = $derived(backToSkill(skill));

  // Past the last step, the lesson opens at its first again.
  function leave(): void {
    run.move(1);
    void goto(trainPath({ skill }));
  }
</script>

{#if step?.kind === 'slide'}
  <ClipBoard {title} {back} clip={step} at={run.at} count={steps.length} onmove={run.move} />
{:else if step}
  <ScenarioView
    {title}
    {back}
    scenario={step.scenario}
    says={inLanguage(step.says)}
    trial
    guided
    onsolved={run.solve}
    next={{ label: t.toScenarios, run: leave }}
  >
    <button onclick={() => run.move(-1)}>{trainText.previous}</button>
  </ScenarioView>
{/if}
