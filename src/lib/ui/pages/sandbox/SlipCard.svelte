<script lang="ts">
  import { placementIndex } from '$lib/engine/pair.ts';
  import type { PlayedMove, Slip } from '$lib/search/review.ts';
  import { linksKept } from '$lib/search/trigger-map.ts';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { toReplay } from '$lib/training/progress.ts';
  import { puzzleId } from '$lib/training/puzzle-id.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import type { Sandbox } from '$lib/state/sandbox.svelte.ts';
  import HintRow from '$lib/ui/parts/coach/HintRow.svelte';
  import type { Reviewer } from '$lib/state/reviewer.svelte.ts';
  import { t } from '$lib/ui/parts/coach/text.ts';
  import { search } from '$lib/ui/parts/common/searching.ts';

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
  const map = new Query(search, 'triggerMap', () => ({ field: move.field, pairs: move.pairs }));
  const outcome = $derived(attempt && map.answer?.outcomes[placementIndex(attempt)]);

  const item = $derived(
    puzzleId({
      field: move.field,
      queue: move.pairs,
      goal: { kind: 'chain', n: slip.better, compare: 'atLeast' }
    })
  );
  const isKept = $derived(toReplay(progress.attempts).some((waiting) => waiting.item === item));

  function playAnswer(): void {
    onreveal();
    sandbox.place(slip.hint.placement);
  }
</script>

<div role="status">
  {#if outcome}
    {const links = $derived(linksKept(outcome))}
    {const good = $derived(links >= slip.better && !sandbox.session.choked)}
    <p class={['note', good ? 'good' : 'warn']}>{good ? t.found(links) : t.missed(links)}</p>
  {:else if reviewer.atSlip && !revealed}
    <p class="note">{t.yourTurn(slip.better)}</p>
  {/if}
</div>
{#if revealed || attempt}
  <h3 class="caption">{t.choice}</h3>
  <div class="row">
    <HintRow hint={slip.hint} rules={sandbox.open.replay.setup.rules} onplay={playAnswer} />
  </div>
{/if}
<div class="row">
  <button disabled={revealed && reviewer.atSlip} onclick={onreveal}>{t.showAnswer}</button>
  <button
    disabled={isKept}
    onclick={() => progress.record({ kind: 'position', item, ok: false, seconds: 0 })}
  >
    {isKept ? t.kept : t.keep}
  </button>
  {#if onnext}<button onclick={onnext}>{t.nextSlip}</button>{/if}
</div>
