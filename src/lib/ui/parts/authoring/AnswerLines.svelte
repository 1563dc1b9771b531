<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { placementsOf } from '$lib/engine/move.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { answerLines } from '$lib/study/answer.ts';
  import { promote } from '$lib/study/commands/line-commands.ts';
  import { taskOf } from '$lib/study/study.ts';
  import { markRight } from '$lib/study/commands/task-commands.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import { solutionOf } from '$lib/training/tasks/judge.ts';
  import { lineCounts } from '$lib/training/tasks/line-counts.ts';
  import { placementSign } from '../play/wording.ts';
  import { t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  const { chapter, tree, node } = $derived(open);
  const isMoves = $derived(chapter.task?.kind === 'moves');
  const hasMoves = $derived(Boolean(taskOf(chapter)) && tree.length > 0);
  const counts = $derived(hasMoves && node !== ROOT ? lineCounts(chapter, node) : undefined);
  const [answer, ...others]: (Placement[] | undefined)[] = $derived(
    !hasMoves ? [] : isMoves ? answerLines(tree).map(placementsOf) : [solutionOf(chapter)]
  );
  const said = $derived.by(() => {
    if (!counts) return hasMoves ? '' : t[isMoves ? 'moves' : 'aims'].none;
    if (!isMoves) return t.aims[counts.verdict];
    return t.moves[counts.role === 'answer' ? 'answer' : counts.verdict === 'failed' ? 'miss' : 'right'];
  });
  const isMiss = $derived(counts?.verdict === 'failed');
  const isRight = $derived(counts && !isMiss && (isMoves || counts.verdict === 'solved'));
  const signs = (line?: Placement[]): string => line?.map(placementSign).join(' ') ?? t.aims.unmet;
</script>

<section class={['note', { good: isRight, warn: isMiss }]} aria-label={t.answer}>
  <div class="grow">
    <p role="status" data-testid="line-counts"><b>{said}</b></p>
    {#if hasMoves}
      <p class="one-line" data-testid="answer">
        {t.answer}: {signs(answer)}{#if others.length}&ensp;{t.alsoRight}: {others.map(signs).join(', ')}{/if}
      </p>
    {/if}
  </div>
  <!-- A result has been judged, so its answer stays as it was. -->
  {#if counts && !open.study.result && counts.role !== 'answer' && (isMoves || !isMiss)}
    <div class="row" role="presentation" onclickcapture={ignoreSecondClick}>
      <button class="accent" onclick={() => open.run(promote)}>{t.makeAnswer}</button>
      {#if isMoves}
        {const isMarked = $derived(counts.role === 'marked')}
        <button class="mark" aria-pressed={isMarked} onclick={() => open.run(markRight(!isMarked))}>
          {#if isMarked}<Check />{/if}{t.alsoRight}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding-block: 4px;
  }
  .grow {
    flex-basis: 13rem;
  }
  .mark {
    background: var(--card);
    color: var(--text);
  }
  @media (max-width: 899px), (max-height: 500px) {
    section {
      --control: 36px;
      font-size: max(12px, 0.9rem);
    }
    .grow {
      display: flex;
      column-gap: 8px;
    }
    [role='status'] {
      flex: none;
      max-width: 100%;
    }
    .row {
      flex: 1 0 auto;
    }
    button {
      flex: auto;
    }
  }
</style>
