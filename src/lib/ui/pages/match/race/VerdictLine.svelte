<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { otherSeat, type Both } from '$lib/engine/seat.ts';
  import type { MatchHint } from '$lib/state/match/match-hint.svelte.ts';
  import type { RaceInView } from '$lib/state/match/race-in-view.svelte.ts';
  import { t } from './text.ts';
  import { verdictOf } from './verdict.ts';

  interface Props {
    race: RaceInView;
    hint: MatchHint;
    names: Both<string>;
    /** Offered at the end of a round, where there is nothing left to advise. */
    onreview?: () => void;
  }
  const { race, hint, names, onreview }: Props = $props();
  const offersReview = $derived(race.off === 'over' && onreview !== undefined);
  const verdict = $derived(
    race.racers && !hint.waiting
      ? verdictOf(hint.choice, race.racers[race.seat], race.racers[otherSeat(race.seat)])
      : undefined
  );
</script>

<div class="verdict">
  {#if offersReview}
    <button class="primary" onclick={onreview}>{t.whatDecided}</button>
  {:else}
    <button
      class="side"
      aria-label={t.switchSide(names[race.seat])}
      onclick={() => (race.seat = otherSeat(race.seat))}
    >
      <span class="one-line">{names[race.seat]}</span><ArrowLeftRight />
    </button>
  {/if}
  <p class={['grow', { muted: !verdict }]} role="status" data-testid="race-verdict">
    {#if verdict}
      <b>{verdict.call}</b>{verdict.words}
    {:else if offersReview}
      {t.isOver}
    {:else if race.off}
      {t.off[race.off]}
    {:else if race.query.error}
      {t.failed}
    {/if}
  </p>
</div>

<style>
  /* Two lines' room, so that nothing moves when an answer comes or goes. */
  .verdict {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 2.5em;
    line-height: 1.25;
  }
  button {
    flex: none;
  }
  .side {
    gap: 3px;
    max-width: 26%;
    min-height: 2.2em;
    padding: 0 6px;
    font-size: 0.86rem;
  }
  .side :global(.lucide) {
    width: 1em;
    height: 1em;
  }
  b {
    color: var(--accent);
  }
  @media (max-width: 899px), (max-height: 500px) {
    p {
      font-size: 0.9rem;
    }
  }
</style>
