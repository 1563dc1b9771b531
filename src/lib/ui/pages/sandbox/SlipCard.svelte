<script lang="ts">
  import type { PlayedMove, Slip } from '$lib/search/review/review.ts';
  import { queueOf } from '$lib/search/coach/sight.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { toReplay } from '$lib/training/progress/progress.ts';
  import { puzzleId } from '$lib/training/puzzles/puzzle-id.ts';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import HintRow from '$lib/ui/parts/coach/HintRow.svelte';
  import type { Reviewer } from '$lib/state/play/reviewer.svelte.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { t } from '$lib/ui/parts/coach/text.ts';
  import { stacked } from '$lib/ui/kit/screen.ts';
  import SlipVerdict from './SlipVerdict.svelte';

  interface Props {
    sandbox: Sandbox;
    reviewer: Reviewer;
    slip: Slip;
    move: PlayedMove;
    onreveal: () => void;
    onnext?: () => void;
  }
  const { sandbox, reviewer, slip, move, onreveal, onnext }: Props = $props();
  const { attempt, revealed } = $derived(reviewer);

  const item = $derived(
    puzzleId(
      makeChapter({
        field: move.field,
        queue: queueOf(move),
        rules: sandbox.open.chapter.rules,
        goal: { kind: 'chain', n: slip.better, compare: 'atLeast' }
      })
    )
  );
  const isKept = $derived(toReplay(progress.remembered).some((waiting) => waiting.item === item));

  function playAnswer(): void {
    onreveal();
    sandbox.place(slip.hint.placement);
  }
</script>

{#if !stacked.current}<SlipVerdict {reviewer} />{/if}
{#if revealed || attempt}
  <h3 class="caption">{t.choice}</h3>
  <div class="row">
    <HintRow hint={slip.hint} rules={sandbox.open.replay.setup.rules} onplay={playAnswer} />
  </div>
{/if}
<div class="row">
  <button disabled={revealed && reviewer.atSlip} onclick={onreveal}>{t.showAnswer}</button>
  <!-- Training judges a saved position by the links that it keeps. -->
  {#if slip.better > slip.played}
    <button
      disabled={isKept}
      onclick={() => progress.record({ kind: 'position', item, ok: false, seconds: 0 })}
    >
      {isKept ? t.kept : t.keep}
    </button>
  {/if}
  {#if onnext}<button onclick={onnext}>{t.nextSlip}</button>{/if}
</div>
