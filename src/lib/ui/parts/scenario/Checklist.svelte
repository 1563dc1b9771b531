<script lang="ts">
  import Met from '@lucide/svelte/icons/check';
  import Timer from '@lucide/svelte/icons/timer';
  import Unmet from '@lucide/svelte/icons/x';
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import { matchAt } from '$lib/match/timeline.ts';
  import type { ScenarioRun } from '$lib/state/training/scenario-run.svelte.ts';
  import type { Figure } from '$lib/training/scenarios/judge.ts';
  import { mainLinks } from '$lib/training/scenarios/shapes.ts';
  import { t } from './text.ts';
  import { SHOT_FIGURES } from './wording.ts';

  /** `pointed` is the figure whose puyos the fields point out. */
  let { run, pointed = $bindable() }: { run: ScenarioRun; pointed: Figure | undefined } = $props();
  const LIMITS: readonly Figure[] = ['left', 'fallen', 'length'];
  const { checks, shot, verdict, timeline, now } = $derived(run.shown);
  const built = $derived(mainLinks(matchAt(timeline, now).sides[run.seat].player.position.field));
  const chainName = $derived.by(() => {
    const { objective } = run.scenario.task;
    if (objective.kind !== 'hold') return t.figures.links;
    return objective.shape === 'double' ? t.spared : run.start.incoming ? t.afterDrop : t.figures.links;
  });
  const isOpen = $derived(verdict === 'playing');
  const framesLeft = $derived(Math.max(0, (run.start.deadline ?? 0) - run.reel.instant));
</script>

<ul class="plain" aria-label={t.progress}>
  {#each checks as { figure, asked, reached, met } (figure)}
    {const awaitsShot = $derived(!shot && SHOT_FIGURES.includes(figure))}
    {const isBuilding = $derived(isOpen && figure === 'fired')}
    {const isMet = $derived(met && !awaitsShot)}
    {#if figure !== 'fallen' || !met}
      <li>
        <button
          class={{ met: isMet, short: !isOpen && !met }}
          aria-pressed={pointed === figure}
          onclick={() => (pointed = pointed === figure ? undefined : figure)}
        >
          {#if isMet}<Met />{:else if !isOpen && !met}<Unmet />{/if}
          {isBuilding ? t.built : figure === 'links' ? chainName : t.figures[figure]}
          <b>{isBuilding ? built : awaitsShot ? '–' : reached}</b>
          / {LIMITS.includes(figure) ? t.atMost(asked) : asked}
          <span class="unseen">{isMet ? t.met : t.unmet}</span>
        </button>
      </li>
    {:else if isOpen && run.start.incoming}
      <li class="deadline"><Timer />{t.landsIn((framesLeft / FRAMES_PER_SECOND).toFixed(1))}</li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: max(12px, 0.8em);
  }
  button,
  .deadline {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.2em;
    padding: 0 0.6em;
    border-radius: 99px;
    font-weight: 700;
    white-space: nowrap;
  }
  b {
    font-size: 1.25em;
    font-weight: 900;
  }
  ul :global(svg) {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 3;
  }
  button.met {
    background: var(--good-soft);
    color: var(--good);
  }
  button.short,
  .deadline {
    background: var(--warn-soft);
    color: var(--warn);
  }
</style>
