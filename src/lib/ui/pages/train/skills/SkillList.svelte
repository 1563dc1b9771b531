<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Open from '@lucide/svelte/icons/circle';
  import Done from '@lucide/svelte/icons/circle-check';
  import Dices from '@lucide/svelte/icons/dices';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { Skill } from '$lib/study/task.ts';
  import { skillStep } from '$lib/training/course/course.ts';
  import { stopOfSkill } from '$lib/training/course/skills/stops.ts';
  import { standings } from '$lib/training/progress/progress.ts';
  import { WINS_NEEDED, skillStanding } from '$lib/training/progress/skill-standings.ts';
  import { BOOK } from '$lib/training/scenarios/book.ts';
  import { SCENARIO_GRADES } from '$lib/training/scenarios/grades.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import ContinueLink from '../course/ContinueLink.svelte';
  import { skillPath, stopTitle } from '../course/course-text.ts';
  import { backTo, trainPath } from '../paths.ts';
  import { t as scenarioText } from '../scenarios/text.ts';
  import { t as trainText } from '../text.ts';
  import ScenarioCard from './ScenarioCard.svelte';
  import { t } from './text.ts';

  const { skill }: { skill: Skill } = $props();
  const stop = $derived(stopOfSkill(skill));
  const title = $derived(stopTitle(stop));
  const back = $derived(backTo('lessons'));
  const { won, wonLive, done } = $derived(skillStanding(progress.attempts, skill));
  const tried = $derived(standings(progress.attempts, 'scenario'));
  const due = $derived(skillStep(stop, progress));
  const steps = $derived([
    { step: 'lesson', label: t.lesson, met: progress.lessonsDone.includes(stop.id) },
    { step: 'wins', label: t.wins(WINS_NEEDED), met: won.size >= WINS_NEEDED },
    { step: 'live', label: t.liveWin, met: wonLive.size > 0 }
  ] as const);

  const stateOf = (id: string): keyof typeof t.states | undefined =>
    wonLive.has(id) ? 'live' : won.has(id) ? 'won' : tried.has(id) ? 'missed' : undefined;
</script>

<Page {title} hasHeading />
<div class="skill stack">
  <div class="row">
    <a class="button quiet icon" href={back.href} aria-label={back.label}><Back /></a>
    <h1>{title}</h1>
  </div>
  <div class="card stack">
    <p>{t.about[skill]}</p>
    <ol class="plain steps" aria-label={t.steps}>
      {#each steps as { step, label, met } (step)}
        <li>
          <a class={['button', { primary: step === due, met }]} href={skillPath(stop, step)}>
            {#if met}<Done /><span class="unseen">{trainText.done}</span>{:else}<Open />{/if}
            <span class="grow">{label}</span>
            {#if step === 'wins' && !met}{trainText.step(won.size, WINS_NEEDED)}{/if}
          </a>
        </li>
      {/each}
    </ol>
    {#if done}<ContinueLink left={stop} />{/if}
  </div>
  {#each SCENARIO_GRADES as grade (grade)}
    {const entries = $derived(BOOK[skill].filter((entry) => entry.grade === grade))}
    <section class="card stack">
      <div class="row">
        <h2>{scenarioText.grade(grade)}</h2>
        <span class="grow muted">
          {trainText.step(entries.filter(({ id }) => won.has(id)).length, entries.length)}
        </span>
        <a class="button quiet" href={trainPath({ skill, grade })}>
          <Dices />{t.more}<span class="unseen">{scenarioText.grade(grade)}</span>
        </a>
      </div>
      <ol class="plain scenarios">
        {#each entries as entry (entry.id)}<li><ScenarioCard {entry} state={stateOf(entry.id)} /></li>{/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .skill {
    max-width: 64rem;
    margin: auto;
    padding: 12px 8px;
  }
  .row,
  li {
    position: relative;
  }
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 6px;
  }
  .steps a {
    width: 100%;
    min-height: 2.8rem;
    text-align: left;
  }
  .met :global(.lucide) {
    color: var(--good);
  }
  .scenarios {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 6px;
  }
  @media (max-width: 599px) {
    .scenarios {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
