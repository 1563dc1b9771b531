<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { mainChain } from '$lib/reading/main-chain.ts';
  import { TRAINING_RULES } from '$lib/training/rules.ts';
  import { RungBuild } from '$lib/state/training/rung-build.svelte.ts';
  import { STAGES, type Rung, type Stage } from '$lib/training/ladder/ladder.ts';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import ExerciseBench from '$lib/ui/parts/puzzle/ExerciseBench.svelte';
  import { courseText } from '../course/course-text.ts';
  import { ladderText } from './ladder-text.ts';
  import { backTo, trainPath } from '../paths.ts';
  import RungAdvice from './RungAdvice.svelte';
  import RungMarks from './RungMarks.svelte';
  import RungResult from './RungResult.svelte';

  /** With no rung, this is the placement test. The props are read once: key this component on them. */
  const { rung: chosen, seed }: { rung?: Rung; seed?: number } = $props();
  const build = untrack(() => new RungBuild(chosen, trainingServices, { seed, commands: { deal } }));
  const { rung, isTest, session } = build;
  const { stage, standing } = $derived(build);
  const title = $derived(isTest ? courseText.placement : courseText.build(rung.links));
  const tally = $derived(
    standing.passed && stage === 'alone'
      ? ladderText.isPassed
      : ladderText.wins(standing.wins, build.winsNeeded)
  );
  const figures = $derived.by(() => {
    const { field, moves } = session.position;
    const items: [string, number][] = [[ladderText.pairsLeft, rung.pairs - moves]];
    if (stage === 'plan') items.push([ladderText.held, mainChain(field, TRAINING_RULES).chain.links.length]);
    return items;
  });

  function deal(stage?: Stage): void {
    build.deal(stage);
    // The address names the old pairs, which a reload would bring back.
    if (seed !== undefined)
      void goto(trainPath(isTest ? { placement: '' } : { build: rung.links }), { replaceState: true });
  }
</script>

<ExerciseBench {title} exercise={build} actions={['deal']} {figures}>
  {#snippet brief()}
    <Brief {title} back={backTo('lessons')}>
      {#snippet aside()}
        {#if !isTest}
          <span class="caption standing" data-testid="standing">
            {courseText.stages[stage]}{#if build.verdict !== 'solved'}<br />{tally}{/if}
          </span>
        {/if}
      {/snippet}
      <RungAdvice {build} />
    </Brief>
  {/snippet}
  {#snippet drawing()}<RungMarks {build} />{/snippet}
  {#snippet result()}<RungResult {build} {deal} />{/snippet}
  {#if !isTest}
    <div class="segments" role="group" aria-label={ladderText.help}>
      {#each STAGES as option (option)}
        <button aria-pressed={option === stage} onclick={() => option === stage || deal(option)}>
          {courseText.stages[option]}
        </button>
      {/each}
    </div>
    {#if build.outcome === 'playing'}<p class="muted">
        {ladderText.rules[build.winsNeeded > 1 ? 'two' : 'one']}
      </p>{/if}
  {/if}
</ExerciseBench>

<style>
  .standing {
    line-height: 1.15;
    text-align: right;
  }
</style>
