<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SEATS } from '$lib/engine/seat.ts';
  import { forkOf } from '$lib/match/branches.ts';
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import { takeSwipes } from '$lib/platform/input/swipes.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { timelineKeys } from './keys.ts';
  import Lane from './Lane.svelte';
  import { t } from './text.ts';
  import { SIDE_COLOURS, instantText, sideNames } from './wording.ts';

  /** `graph` lies between the two lanes, and is `--graph` high. */
  const { playback, graph }: { playback: MatchPlayback; graph?: Snippet } = $props();
  const { end, instant, branch } = $derived(playback);
  const names = $derived(sideNames(playback.chapter));
  const percent = (frames: number): string => `${(100 * frames) / Math.max(1, end)}%`;

  /** Measured once for a drag, since measuring lays the page out. */
  let track: DOMRect | undefined;

  function follow({ clientX }: PointerEvent): void {
    if (track) playback.drag(Math.round((end * (clientX - track.left)) / track.width));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    track = event.currentTarget.querySelector('.track')!.getBoundingClientRect();
    follow(event);
  }

  function release(): void {
    track = undefined;
    playback.pause();
  }
</script>

<div
  class="timeline night"
  role="slider"
  tabindex="0"
  aria-label={t.timeline}
  aria-valuemin="0"
  aria-valuemax={end}
  aria-valuenow={instant}
  aria-valuetext={t.instant(instantText(instant), instantText(end))}
  {@attach takeSwipes(true)}
  {onpointerdown}
  onpointermove={follow}
  onlostpointercapture={release}
  onkeydown={(event) => runHotkey(event, timelineKeys(playback))}
>
  <div class="names">
    {#each SEATS as seat (seat)}<b class="one-line" style:color={SIDE_COLOURS[seat]}>{names[seat]}</b>{/each}
  </div>
  <div class="track">
    {#if branch}<div class="branch" style:left={percent(forkOf(playback.timeline, branch))}></div>{/if}
    <Lane {playback} seat={0} {percent} />
    {@render graph?.()}
    <Lane {playback} seat={1} {percent} />
    <div class={['head', { overGraph: graph }]} style:translate={percent(instant)}></div>
  </div>
</div>

<style>
  .timeline {
    --lane: var(--lane-height, 22px);
    display: flex;
    gap: 8px;
    padding: 4px 10px 4px 8px;
    border-radius: 12px;
    background: var(--well);
    font-size: 12px;
    cursor: ew-resize;
    touch-action: pan-y;
    user-select: none;
    contain: content;
  }
  .names {
    display: grid;
    align-content: space-between;
    max-width: max(16%, 4.2em);
    line-height: var(--lane);
  }
  .track {
    position: relative;
    flex: 1;
  }
  .branch {
    position: absolute;
    inset-block: -4px;
    right: -10px;
    border-left: 1px dashed var(--muted);
    background: #7a6cf033;
  }
  /* As wide as the track, so that moving it by a share of itself needs no layout. */
  .head {
    position: absolute;
    inset: -4px 0;
    pointer-events: none;
    will-change: translate;
  }
  .head::before,
  .head::after {
    position: absolute;
    background: var(--go);
    content: '';
  }
  .head::before {
    inset: 0 auto 0 -1px;
    width: 2px;
  }
  .head::after {
    top: calc(50% - 6px);
    left: -6px;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--well);
  }
  /* The knob would hide the line where it is being read. */
  .overGraph::after {
    top: -6px;
  }
</style>
