<script lang="ts">
  import { SEATS, otherSeat } from '$lib/engine/seat.ts';
  import { endOf } from '$lib/match/timeline.ts';
  import type { Chance } from '$lib/state/match/chances.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { RoundReview } from '$lib/state/match/round-review.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { haltText, instantText, sideNames } from '$lib/ui/parts/match/wording.ts';
  import BranchList from './BranchList.svelte';
  import ChainList from './ChainList.svelte';
  import Swing from './review/Swing.svelte';
  import TurningPoints from './review/TurningPoints.svelte';
  import { t } from './text.ts';

  interface Props {
    open: OpenStudy;
    playback: MatchPlayback;
    review: RoundReview;
    chances: readonly Chance[];
    onplayon: () => void;
  }
  const { open, playback, review, chances, onplayon }: Props = $props();
  const names = $derived(sideNames(playback.chapter));
  const { winner, frame } = $derived(endOf(playback.timeline));
</script>

{#if winner !== undefined}
  <p class="note">
    <b>
      {winner === 'draw'
        ? t.drawn(instantText(frame))
        : t.won(names[winner], names[otherSeat(winner)], instantText(frame))}
    </b>
  </p>
{/if}
{#each SEATS as seat (seat)}
  {const halt = $derived(playback.halts[seat])}
  {#if halt && playback.end}
    <p class={['note', { warn: halt.why === 'blocked' }]}><b>{names[seat]}</b> · {haltText(halt)}</p>
  {/if}
{/each}
{#if playback.line.length}
  <TurningPoints {review} {names} isBranch={!!playback.branch} {onplayon}>
    {#snippet otherwise()}<Swing {playback} {chances} />{/snippet}
  </TurningPoints>
{/if}
<BranchList {open} {playback} />
<ChainList {playback} />
