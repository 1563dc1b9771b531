<script lang="ts">
  import type { Snippet } from 'svelte';
  import CanvasWell from '$lib/board/canvas/CanvasWell.svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import type { Pair } from '$lib/engine/pair.ts';
  import { SEATS, type Seat } from '$lib/engine/seat.ts';
  import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
  import { matchRate, type Contestant } from '$lib/game/match.ts';
  import { poseAt } from '$lib/match/flight.ts';
  import { pairInHand } from '$lib/match/timeline.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { MatchSteering } from '$lib/state/match/match-steering.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import PairIcon from '../play/PairIcon.svelte';
  import { t as playText } from '../play/text.ts';
  import SideView from './SideView.svelte';
  import { SIDE_COLOURS, instantText, sideNames } from './wording.ts';

  interface Props {
    playback: Pick<MatchPlayback, 'chapter' | 'match' | 'timeline' | 'instant' | 'moving'>;
    steering?: Pick<MatchSteering, 'seat' | 'pose' | 'controller' | 'pointAt'>;
    /** This side stands first. On an upright phone it is the larger, and the boards fill a parent that is a size container. */
    lead?: Seat;
    /** Only the first side is shown, with its pairs and no clock. */
    alone?: boolean;
    marks?: (seat: Seat) => Marks | undefined;
    /** Wraps a side's board, as a surface to paint on does. */
    surface?: Snippet<[seat: Seat, board: Snippet]>;
    /** Drawn on a side's field. */
    overlay?: Snippet<[seat: Seat]>;
    /** Stands between the fields, at the bottom. */
    between?: Snippet;
  }
  const { playback, steering, lead, alone, marks, surface, overlay, between }: Props = $props();
  const { match, timeline, instant } = $derived(playback);
  const names = $derived(sideNames(playback.chapter));
  const rate = $derived(matchRate(match));

  function inFlight(seat: Seat): Contestant {
    const side = match.sides[seat];
    const { player } = side;
    if (!player.falling) return side;
    const played = pairInHand(timeline, seat, instant)?.played;
    const pose = (steering?.seat === seat && steering.pose) || (played && poseAt(played, instant));
    return pose ? { ...side, player: { ...player, falling: { ...player.falling, pose } } } : side;
  }

  /** As text, which stays equal from frame to frame where a new array would not. */
  function nextOf(seat: Seat): string {
    const { setup, position, falling } = match.sides[seat].player;
    return pairsFrom(setup, position.next + (falling ? 1 : 0), VISIBLE_PAIRS - 1).join();
  }
</script>

<!-- It fills the width that it is given, of which `--middle` goes to NEXT and the clock. -->
<div class={['boards night', { led: lead !== undefined, alone }]}>
  {#each SEATS.slice(0, alone ? 1 : 2) as seat (seat)}
    {const isSteered = $derived(steering?.seat === seat)}
    {const place = $derived(Number(seat !== (lead ?? 0)))}
    {const next = $derived(nextOf(seat))}
    {#snippet wrapped(board: Snippet)}{@render surface?.(seat, board)}{/snippet}
    <div
      class={['side', { steered: isSteered, second: place }]}
      style:grid-area="side{place}"
      style:--side={SIDE_COLOURS[seat]}
    >
      <SideView
        name={names[seat]}
        side={inFlight(seat)}
        still
        Well={playback.moving ? CanvasWell : undefined}
        controller={isSteered ? steering?.controller : undefined}
        onpoint={(column) => steering?.pointAt(column)}
        marks={marks?.(seat)}
        surface={surface && wrapped}
      >
        {@render overlay?.(seat)}
      </SideView>
    </div>
    <div
      class="next"
      role="group"
      aria-label="{names[seat]}: {playText.next}"
      style:grid-area="next{place}"
      style:--side={SIDE_COLOURS[seat]}
    >
      {#each next.split(',').filter(Boolean) as pair, order (order)}
        <PairIcon pair={pair as Pair} upright size={order ? '0.72em' : '1em'} />
      {/each}
    </div>
  {/each}
  <span class="caption title" aria-hidden="true">{playText.next}</span>
  <p class="clock">
    <b data-testid="clock">{instantText(instant)}</b>
    {#if rate !== match.rules.startRate}<small>{words.rate} {rate}</small>{/if}
  </p>
  {#if between}<div class="between">{@render between()}</div>{/if}
</div>

<style>
  .boards {
    --between: var(--middle, 52px);
    display: grid;
    grid-template:
      'side0 title title side1' auto
      'side0 next0 next1 side1' auto
      'side0 clock clock side1' 1fr
      'side0 between between side1' auto
      / minmax(0, 1fr) calc(var(--between) / 2) calc(var(--between) / 2) minmax(0, 1fr);
  }
  .alone {
    grid-template: 'side0 title' auto 'side0 next0' 1fr / minmax(0, 1fr) var(--between);
  }
  .alone .clock {
    display: none;
  }
  .side {
    border-radius: 12px;
  }
  .steered {
    outline: 3px solid var(--side);
    outline-offset: -1px;
  }
  .title {
    grid-area: title;
    margin-top: calc(var(--between) * 0.28);
    font-size: max(12px, var(--between) * 0.13);
    font-weight: 900;
    text-align: center;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .next {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.2em;
    height: 4.2em;
    margin: 0 max(1px, 0.08em);
    padding-top: 0.2em;
    border-top: 3px solid var(--side);
    border-radius: 0.3em;
    background: var(--well);
    font-size: min(var(--between) * 0.38, 14px + var(--between) * 0.2);
    contain: strict;
  }
  .clock {
    grid-area: clock;
    padding-top: 8px;
    font-size: max(13px, var(--between) * 0.2);
    text-align: center;
    contain: strict;
  }
  .between {
    grid-area: between;
  }
  small {
    display: block;
    color: var(--danger);
    font-size: max(12px, 0.65em);
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .led {
      grid-template:
        'side0 next0 clock next1' auto
        'side0 side1 side1 side1' 1fr
        'side0 between between between' auto
        / min(min(100cqh - 24px, 95cqh) * var(--aspect), 60cqw) 46px minmax(0, 1fr) 40px;
      column-gap: 2px;
      height: 100cqh;
    }
    .led .second {
      place-self: center;
      width: min(100%, (100cqh - 118px) * var(--aspect));
    }
    .led .title {
      display: none;
    }
    .led .next {
      flex-direction: row;
      align-items: end;
      justify-content: center;
      gap: 0;
      height: 48px;
      margin: 2px 0 0;
      padding: 0 0 2px;
      font-size: 20px;
    }
  }
</style>
