<script lang="ts">
  import type { Seat } from '$lib/engine/seat.ts';
  import { MAX_OJAMA_AT_ONCE } from '$lib/engine/landing.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { SIDE_COLOURS } from './wording.ts';

  interface Props {
    playback: MatchPlayback;
    seat: Seat;
    /** A count of frames as a share of the lane's width. */
    percent: (frames: number) => string;
  }
  const { playback, seat, percent }: Props = $props();
  const { end, timeline, chains, halts } = $derived(playback);
  const moves = $derived(timeline.moves.filter((move) => move.seat === seat));
  const ticks = $derived(moves.map(({ turn, landed }) => (turn.pair ? `M${landed} 3.5v3` : '')).join(''));
</script>

<!-- One side's part of the timeline: a tick for a pair, a bar for a chain, and a ball for ojama, larger for more. -->
<div class="lane" style:color={SIDE_COLOURS[seat]}>
  <svg viewBox="0 0 {end || 1} 10" preserveAspectRatio="none" aria-hidden="true"><path d={ticks} /></svg>
  {#if halts[seat]}<div class="halt" style:left={percent(halts[seat].at)}></div>{/if}
  {#each chains.filter(({ move }) => move.seat === seat) as { move, links }, order (order)}
    <div
      class="chain"
      title={words.links(links.length)}
      style:left={percent(move.landed)}
      style:width={percent(Math.min(move.ended, end) - move.landed)}
    >
      <b>{links.length}</b>
    </div>
  {/each}
  {#each moves.filter(({ turn }) => turn.ojamaFall.falls.length) as { turn, ended }, order (order)}
    {const count = $derived(turn.ojamaFall.falls.length)}
    <div
      class="drop"
      title="{words.ojama} ×{count}"
      style:left={percent(Math.min(ended, end))}
      style:width="{7 + 9 * Math.min(1, count / MAX_OJAMA_AT_ONCE)}px"
    ></div>
  {/each}
</div>

<style>
  .lane {
    position: relative;
    height: var(--lane);
  }
  .lane > * {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    stroke: currentColor;
    stroke-opacity: 0.6;
    vector-effect: non-scaling-stroke;
  }
  .halt {
    inset-block: 20%;
    right: 0;
    background: repeating-linear-gradient(-45deg, #ffffff30 0 2px, transparent 2px 6px);
  }
  .chain {
    inset-block: 12%;
    display: grid;
    place-content: center;
    min-width: 3px;
    border-radius: 4px;
    background: currentColor;
    container-type: size;
  }
  b {
    color: var(--well);
    line-height: 1;
  }
  @container (width < 8px) {
    b {
      display: none;
    }
  }
  .drop {
    top: 50%;
    aspect-ratio: 1;
    border: 1px solid var(--well);
    border-radius: 50%;
    background: #d5d8e6;
    translate: -50% -50%;
  }
</style>
