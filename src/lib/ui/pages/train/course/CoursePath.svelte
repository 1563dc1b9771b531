<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check';
  import Unfold from '@lucide/svelte/icons/chevron-down';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import {
    PARTS,
    isDone,
    isRung,
    isSkill,
    isSkipped,
    nextStop,
    skillStep,
    type Stop
  } from '$lib/training/course/course.ts';
  import { STAGES, standingOn } from '$lib/training/ladder/ladder.ts';
  import { WINS_NEEDED, skillStanding } from '$lib/training/progress/skill-standings.ts';
  import { courseText, skillPath, stopPath, stopTitle } from './course-text.ts';
  import StopBadge from './StopBadge.svelte';
  import { t } from '../text.ts';

  const next = $derived(nextStop(progress));

  function tallyOf(stops: readonly Stop[]): string {
    const left = stops.filter((stop) => !isDone(stop, progress));
    if (left.length && left.every((stop) => isSkipped(stop, progress))) return courseText.skipped;
    return t.step(stops.length - left.length, stops.length);
  }

  function noteOn(stop: Stop): string {
    if (isDone(stop, progress)) return t.done;
    if (isSkipped(stop, progress)) return courseText.skipped;
    if (isSkill(stop)) {
      const step = skillStep(stop, progress)!;
      if (step !== 'wins') return courseText.skillSteps[step];
      return courseText.skillSteps.wins(skillStanding(progress.attempts, stop.skill).won.size, WINS_NEEDED);
    }
    if (!isRung(stop)) return courseText.lesson;
    const { stage } = standingOn(stop, progress.rungs[stop.links], progress.placed);
    return `${courseText.stage(stage + 1, STAGES.length)} · ${courseText.stages[STAGES[stage]]}`;
  }
</script>

<section aria-label={courseText.course}>
  {#each PARTS as { name, stops }, order (name)}
    <details class="card" open={stops.some((stop) => stop === next)}>
      <summary>
        <h2 class="grow"><span class="muted">{order + 1}</span> {courseText.parts[name]}</h2>
        <small class="muted">{tallyOf(stops)}</small>
        <Unfold />
      </summary>
      <ol class="plain">
        {#each stops as stop (stop)}
          {const done = $derived(isDone(stop, progress))}
          <li class={{ done }}>
            <a
              href={isSkill(stop) ? skillPath(stop) : stopPath(stop)}
              aria-current={stop === next ? 'step' : undefined}
            >
              <StopBadge {stop} />
              <span class="grow"><b>{stopTitle(stop)}</b> <small class="muted">{noteOn(stop)}</small></span>
              {#if done}<Check />{/if}
            </a>
          </li>
        {/each}
      </ol>
    </details>
  {/each}
</section>

<style>
  section {
    --badge: 3rem;
    display: grid;
    gap: 8px;
  }
  details {
    padding: 4px 8px;
  }
  summary {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 2.6rem;
    padding: 0 6px;
    cursor: pointer;
  }
  [open] > summary :global(.lucide) {
    rotate: 180deg;
  }
  li {
    position: relative;
  }
  /* The road from one stop to the next. */
  li:not(:last-child)::before {
    content: '';
    position: absolute;
    z-index: 1;
    top: calc(50% + var(--badge) / 2);
    left: calc(3px + var(--badge) / 2);
    width: 6px;
    height: calc(100% - var(--badge));
    background: var(--ring, var(--hover));
  }
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px;
    border-radius: 18px;
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    background: var(--accent-soft);
  }
  [aria-current] {
    --ring: var(--go);
  }
  .done {
    --ring: var(--good);
  }
  .done :global(.lucide) {
    color: var(--good);
  }
  small {
    display: block;
  }
</style>
