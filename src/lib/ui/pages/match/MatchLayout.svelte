<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { aspectOf } from '$lib/board/geometry.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import type { Seat } from '$lib/engine/seat.ts';
  import { BUTTONS } from '$lib/game/input.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { Chance } from '$lib/state/match/chances.ts';
  import { MatchHint } from '$lib/state/match/match-hint.svelte.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { MatchSteering } from '$lib/state/match/match-steering.svelte.ts';
  import { RoundAnalysis } from '$lib/state/match/round-analysis.svelte.ts';
  import { soundLinksOf } from '$lib/state/play/link-sounds.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { search } from '$lib/ui/app/searching.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { timelineKeyHelp, timelineKeys } from '$lib/ui/parts/match/keys.ts';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import SideCaptions from '$lib/ui/parts/match/SideCaptions.svelte';
  import Timeline from '$lib/ui/parts/match/Timeline.svelte';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import { playServices } from '$lib/ui/parts/play/services.ts';
  import { keysOf, playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import ChanceBar from './chances/ChanceBar.svelte';
  import ChanceGraph, { type GraphMark } from './chances/ChanceGraph.svelte';
  import { graphWords } from './chances/wording.ts';
  import HintButton from './hint/HintButton.svelte';
  import HintMarks from './hint/HintMarks.svelte';
  import MatchControls from './MatchControls.svelte';
  import { t } from './text.ts';
  import WaysOn from './WaysOn.svelte';

  interface Props {
    open: OpenStudy;
    playback: MatchPlayback;
    marks: (seat: Seat, hinting: boolean) => Marks | undefined;
    /** Wraps a side's board. Without it, a press on a field plays a move there. */
    surface?: Snippet<[seat: Seat, board: Snippet]>;
    graphMarks?: readonly GraphMark[];
    /** The side that a hint is for, while neither is in hand. */
    addressed: Seat;
    /** A line or two under the timeline. A hint takes its place. */
    verdict: Snippet<[hint: MatchHint]>;
    panel: Snippet<[steering: MatchSteering, chances: readonly Chance[]]>;
    /** A side is taken in hand. */
    onsteer: (seat: Seat) => void;
    onplayon: () => void;
  }
  const {
    open,
    playback,
    marks,
    surface,
    graphMarks = [],
    addressed,
    verdict,
    panel,
    onsteer,
    onplayon
  }: Props = $props();
  const steering = untrack(() => new MatchSteering(open, playback, playServices));
  const isSteering = $derived(steering.seat !== undefined);
  const analysis = untrack(() => new RoundAnalysis(playback, search));
  const hint = untrack(
    () => new MatchHint(playback, steering, () => addressed, { settings: playServices.settings, search })
  );
  const names = $derived(sideNames(playback.chapter));
  const hinted = $derived(steering.seat ?? addressed);
  const canHint = $derived(!surface && !analysis.off && steering.appearance(hinted) !== undefined);
  const hasGraph = $derived(!analysis.off && !analysis.error);

  // At other times the arrow keys belong to the timeline.
  $effect(() => (isSteering ? untrack(() => connectDevices([steering.controller])) : undefined));
  $effect(() => void (steering.seat !== undefined && onsteer(steering.seat)));
  $effect(() => void (surface && steering.stop()));
  soundLinksOf(() => (playback.playing ? playback.match : undefined), playServices.sounds);

  function toMainLine(): void {
    steering.stop();
    playback.backToMainLine();
  }
</script>

<!-- The buttons under the timeline do the same. -->
{#snippet pressable(seat: Seat, board: Snippet)}
  <div
    class="pressable"
    role="presentation"
    onclickcapture={ignoreSecondClick}
    onclick={() => steering.start(seat)}
  >
    {@render board()}
  </div>
{/snippet}

{#snippet overlay(seat: Seat)}
  {#if hint.shown && seat === steering.seat}<HintMarks shown={hint.shown} />{/if}
{/snippet}

{#snippet graph()}<ChanceGraph chances={analysis.chances} end={playback.end} marks={graphMarks} />{/snippet}

{#snippet between()}
  <WaysOn onmainline={playback.branch ? toMainLine : undefined} {onplayon} />
{/snippet}

<Page
  title={open.chapter.title || t.match}
  hotkeys={{
    ...timelineKeys(playback),
    ...(!surface && { 1: () => steering.start(0), 2: () => steering.start(1) }),
    ...(canHint && !isSteering && { h: () => steering.toggleHint(hinted) })
  }}
  keyHelp={[
    ...timelineKeyHelp(),
    [['1', '2'], t.playForKeys],
    [keysOf('pause'), t.done],
    [['Ctrl+Z', 'Ctrl+Y'], `${words.undo} / ${words.redo}`],
    ...playKeyHelp([...BUTTONS, 'undo', 'redo', 'hint'])
  ]}
/>
<div class={['match', { hinting: steering.hinting }]} style:--aspect={aspectOf(true)}>
  <div class="cabinet night">
    <div class="fields">
      <MatchBoards
        {playback}
        {steering}
        marks={(seat) => marks(seat, steering.hinting)}
        surface={surface ?? pressable}
        {overlay}
        {between}
      />
    </div>
    <div class="console night">
      <ChanceBar {analysis} instant={playback.instant} {names} />
      <div class="captions"><SideCaptions {playback} /></div>
      <Timeline {playback} graph={hasGraph ? graph : undefined} />
      <p class="unseen">
        {graphWords(analysis.chances, playback.end, names[0])}
        {graphMarks.map(({ label }) => label).join(' ')}
      </p>
      <MatchControls {playback} {steering} disabled={surface !== undefined} />
    </div>
  </div>
  <div class="verdict">
    <div class="grow">
      {#if steering.hinting}
        <Lazy
          load={() => import('./hint/HintLine.svelte')}
          props={{ hint, onplay: (placement: Placement) => steering.place(placement) }}
        />
      {:else}
        {@render verdict(hint)}
      {/if}
    </div>
    {#if !surface}
      <HintButton
        name={names[hinted]}
        hinting={steering.hinting}
        {canHint}
        onclick={() => steering.toggleHint(hinted)}
      />
    {/if}
  </div>
  <div class="panel stack">{@render panel(steering, analysis.chances)}</div>
</div>

<style>
  .match {
    --gap: 12px;
    --tall: calc(min(100dvh, 1080px) - var(--header));
    --middle: 7.5rem;
    --caption-size: 0.92rem;
    --caption-gap: var(--middle);
    /* What the cabinet holds besides the fields, and the verdict. */
    --reserve: calc(154px + 9.6rem);
    --lane-height: 16px;
    --graph: 40px;
    --board: min((var(--tall) - var(--reserve)) * var(--aspect), 24vw);
    display: grid;
    grid-template:
      'cabinet panel' auto
      'verdict panel' minmax(0, 1fr)
      / max(2 * var(--board) + var(--middle) + 16px, 36rem) minmax(0, 36rem);
    justify-content: center;
    gap: 8px 20px;
    height: var(--tall);
    padding: var(--gap);
  }
  .cabinet {
    grid-area: cabinet;
    padding: 8px;
    border-radius: 24px;
    background: var(--cabinet);
    box-shadow:
      inset 0 2px #ffffff26,
      0 5px #1a1547;
  }
  .fields {
    width: calc(2 * var(--board) + var(--middle));
    margin: auto;
  }
  .pressable {
    cursor: pointer;
  }
  .console {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .verdict {
    display: flex;
    grid-area: verdict;
    align-items: start;
    gap: 6px;
    overflow-y: auto;
  }
  .panel {
    position: relative;
    grid-area: panel;
    min-height: 0;
  }
  /* In a slim panel the title gets a line of its own. */
  .panel :global(.heading) {
    flex-wrap: wrap;
    justify-content: end;
  }
  .panel :global(.heading > .grow) {
    flex-basis: 7rem;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .match {
      --gap: 4px;
      --middle: 52px;
      --caption-size: 12px;
      --caption-gap: 4px;
      --control: 38px;
      --lane-height: 14px;
      --graph: 28px;
      gap: 4px;
    }
    /* The hint's sentence needs the room. */
    .hinting .captions {
      display: none;
    }
    .panel {
      gap: 6px;
    }
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .match {
      --board: min(max(110px, (100svh - var(--header) - 284px) * var(--aspect)), 50vw - 32px);
      grid-template: 'cabinet' auto 'verdict' auto 'panel' auto / minmax(0, 1fr);
      max-width: 720px;
      height: auto;
      margin: auto;
      padding-bottom: 64px;
    }
    .cabinet {
      padding: 2px 2px 4px;
      border-radius: 16px;
      box-shadow: none;
    }
    .console {
      padding: 0 2px;
    }
  }
  /* The fields take the whole height and stay put, and the rest scrolls beside them. */
  @media (max-width: 899px) and (orientation: landscape), (max-height: 500px) and (orientation: landscape) {
    .match {
      --board: min((100svh - var(--header) - 34px) * var(--aspect), 21vw);
      --control: 36px;
      /* The captions are not under their fields here, so each takes its side's colour. */
      --caption-rule: 2px;
      grid-template: 'fields console' auto 'fields verdict' auto 'fields panel' 1fr / auto minmax(0, 30rem);
      height: auto;
    }
    .cabinet {
      display: contents;
    }
    .fields,
    .console {
      padding: 2px;
      border-radius: 16px;
      background: var(--cabinet);
    }
    .fields {
      position: sticky;
      top: var(--gap);
      grid-area: fields;
      box-sizing: content-box;
      margin-top: 0;
    }
    .console {
      grid-area: console;
      padding: 2px 4px 4px;
    }
  }
</style>
