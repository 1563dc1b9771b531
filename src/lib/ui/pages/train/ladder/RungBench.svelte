<script lang="ts">
  import Deal from '@lucide/svelte/icons/shuffle';
  import { onDestroy, untrack } from 'svelte';
  import { progress, stopwatch } from '$lib/platform/storage/progress.svelte.ts';
  import { mainChain } from '$lib/reading/main-chain.ts';
  import { DEFAULT_RULES } from '$lib/engine/rules.ts';
  import { RungBuild, type KeptBuild } from '$lib/state/training/ladder.svelte.ts';
  import { STAGES, WINS_TO_MOVE_ON, type Rung, type Stage } from '$lib/training/ladder/ladder.ts';
  import type { RungRecord } from '$lib/training/progress/milestones.ts';
  import Figures from '$lib/ui/parts/figures/Figures.svelte';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import NextPairs from '$lib/ui/parts/play/NextPairs.svelte';
  import { playServices } from '$lib/ui/parts/play/services.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import ExerciseBench from '$lib/ui/parts/puzzle/ExerciseBench.svelte';
  import { courseText } from '../course/course-text.ts';
  import { ladderText } from './ladder-text.ts';
  import { backTo } from '../paths.ts';
  import RungAdvice from './RungAdvice.svelte';
  import RungMarks from './RungMarks.svelte';
  import RungResult from './RungResult.svelte';

  interface Props {
    rung: Rung;
    isTest: boolean;
    /** Read once: key this component on it. */
    kept: KeptBuild;
    record: RungRecord;
    keep: (build: KeptBuild | null) => void;
    deal: () => void;
    onstage: (stage: Stage) => void;
  }
  const { rung, isTest, kept, record, keep, deal, onstage }: Props = $props();

  const build = untrack(
    () => new RungBuild(rung, kept, { ...playServices, progress, stopwatch, keep, deal }, isTest)
  );
  const { exercise, session } = build;
  const { stage } = untrack(() => kept);
  // A win outlives a reload, but whoever comes back later wants new pairs.
  onDestroy(() => exercise.verdict === 'solved' && keep(null));
  const title = $derived(isTest ? courseText.placement : courseText.build(rung.links));
  const wins = $derived(record.stage > STAGES.indexOf(stage) ? WINS_TO_MOVE_ON : record.wins);
  const figures = $derived.by(() => {
    const { field, moves } = session.position;
    const items: [string, number][] = [[ladderText.pairsLeft, rung.pairs - moves]];
    if (stage === 'plan') items.push([ladderText.held, mainChain(field, DEFAULT_RULES).chain.links.length]);
    return items;
  });
</script>

<ExerciseBench {title} {exercise} actions={['deal']}>
  {#snippet brief()}
    <Brief {title} back={backTo('lessons')}>
      {#snippet aside()}
        {#if !isTest}
          <span class="caption standing" data-testid="standing">
            {courseText.stages[stage]}<br />{ladderText.wins(
              Math.min(wins, WINS_TO_MOVE_ON),
              WINS_TO_MOVE_ON
            )}
          </span>
        {/if}
      {/snippet}
      <RungAdvice {build} {stage} />
    </Brief>
  {/snippet}
  {#snippet pairs()}
    <NextPairs pairs={session.pairs.slice(1)} />
    <Figures items={figures} />
  {/snippet}
  {#snippet commands()}<ActionButton controller={exercise.controller} action="deal" icon={Deal} />{/snippet}
  {#snippet drawing()}<RungMarks {build} />{/snippet}
  {#snippet banner()}
    {#if exercise.outcome !== 'playing'}<RungResult {build} {stage} {record} {deal} {onstage} />{/if}
  {/snippet}
  {#if !isTest}
    <div class="segments" role="group" aria-label={ladderText.help}>
      {#each STAGES as option (option)}
        <button aria-pressed={option === stage} onclick={() => option === stage || onstage(option)}>
          {courseText.stages[option]}
        </button>
      {/each}
    </div>
    <p class="muted">{ladderText.rules}</p>
  {/if}
</ExerciseBench>

<style>
  .standing {
    line-height: 1.15;
    text-align: right;
  }
</style>
