<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Both, Seat } from '$lib/engine/seat.ts';
  import type { RoundReview } from '$lib/state/match/round-review.svelte.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import PointCard from './PointCard.svelte';
  import { t } from './text.ts';

  interface Props {
    review: RoundReview;
    names: Both<string>;
    isBranch: boolean;
    onplayon: () => void;
    /** What there is to say when no move is to blame. */
    otherwise: Snippet;
  }
  const { review, names, isBranch, onplayon, otherwise }: Props = $props();
  const { reviewed, points, memory } = $derived(review);
  const skipped = $derived(
    reviewed ? reviewed.timeline.moves.filter(({ turn }) => turn.pair).length - reviewed.moves.length : 0
  );
  let section: HTMLElement | undefined = $state();

  /** The button that was pressed goes away. */
  function keepingFocus(act: () => void): void {
    section?.focus({ preventScroll: true });
    act();
  }
</script>

<section class="stack" aria-label={t.points} tabindex="-1" bind:this={section}>
  {#if review.waiting}<p class="caption">{t.reviewing}</p>{/if}
  {#if reviewed}<SearchStatus search={review} onstop={() => keepingFocus(() => review.stop())} />{/if}
  <!-- Another line's points stay to be tried, but its clean record says nothing of this one. -->
  {#if points && (points.length || review.isInView)}
    <Choice
      label={review.isInView ? t.points : t.pointsElsewhere}
      value={memory.seat ?? 'both'}
      options={['both', 0, 1] as (Seat | 'both')[]}
      name={(seat) => (seat === 'both' ? t.both : names[seat])}
      onchange={(seat) => (memory.seat = seat === 'both' ? undefined : seat)}
    />
    {#if points.length}
      <ol class="plain">
        {#each points as point (point)}
          <PointCard {review} {point} name={names[point.move.seat]} {onplayon} />
        {/each}
      </ol>
      <small class="muted">{t.assumes}</small>
    {:else if reviewed?.moves.some(({ seat }) => seat === (memory.seat ?? seat))}
      <p class="note good" role="status">{t.none}</p>
      {@render otherwise()}
    {:else}
      <p class="muted" role="status">{t.nothingJudged}</p>
    {/if}
    {#if skipped}<p class="muted">{t.skipped(skipped)}</p>{/if}
  {/if}
  {#if review.off}
    <p class="muted">{t.off}</p>
  {:else if !review.isInView || review.error}
    <button class={{ primary: !reviewed }} onclick={() => keepingFocus(() => review.start())}>
      {isBranch ? t.reviewLine : t.review}
    </button>
  {/if}
</section>

<style>
  section {
    gap: 4px;
    outline: none;
  }
</style>
