<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { aspectOf } from '$lib/board/geometry.ts';
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import { SEATS, type Seat } from '$lib/engine/seat.ts';
  import { matchAt } from '$lib/match/timeline.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import type { MatchReader } from '$lib/state/viewer/match-reader.svelte.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import { seatOf } from '$lib/study/tree.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import MarksInWords from '$lib/ui/parts/marks/MarksInWords.svelte';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import SideCaptions from '$lib/ui/parts/match/SideCaptions.svelte';
  import { t as matchText } from '$lib/ui/parts/match/text.ts';
  import Timeline from '$lib/ui/parts/match/Timeline.svelte';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import { spotInMatch, type MatchSpot } from '$lib/ui/parts/notes/match-spot.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import NoteCard from '../NoteCard.svelte';
  import { t as viewText } from '../text.ts';
  import { t } from './text.ts';

  const { reader, match }: { reader: Reader; match: MatchReader } = $props();
  const { chapter, playback, notes } = $derived(match);
  const names = $derived(sideNames(chapter));
  /** The puyos that a note is pointing at, until the clock moves. */
  let spot: MatchSpot | undefined = $derived(playback.match && undefined);
  const shown = $derived.by(() => {
    if (spot?.instant === undefined) return playback;
    const { timeline } = playback;
    return {
      chapter,
      timeline,
      instant: spot.instant,
      match: matchAt(timeline, spot.instant),
      moving: false
    };
  });

  const marks = (seat: Seat): Marks => ({
    drawings: shown === playback ? match.marks[seat] : [],
    ...(spot?.seat === seat && { lit: spot.cells, glow: spot.cells })
  });

  $effect(() => chapter.letters && lettering.wear(lettersOf(setupOf(chapter))));
</script>

<div class="place">
  <div class="cabinet night" style:--aspect={aspectOf(true)}>
    <MatchBoards playback={shown} {marks} />
    <SideCaptions {playback} />
  </div>
  <div class="unseen" aria-live="polite">
    {#each SEATS as seat (seat)}
      {#if match.marks[seat].length}{names[seat]}: <MarksInWords drawings={match.marks[seat]} />{/if}
    {/each}
  </div>
</div>
{#if playback.end}
  <div class="clock">
    <IconButton
      icon={playback.playing ? Pause : Play}
      label={playback.playing ? matchText.pause : matchText.play}
      onclick={() => playback.toggle()}
    />
    <Timeline {playback} />
  </div>
{/if}
<NoteCard {reader} note={notes.map(({ text }) => text).join()}>
  {#each notes as { text, seat }, order (order)}
    <div>
      {#if seat !== undefined}<b class="muted speaker">{names[seat]}</b>{/if}
      <Note {text} onpoint={(target) => (spot = spotInMatch(target, playback, seat ?? 0))} />
    </div>
  {:else}
    {#if playback.end}<p class="muted">{t.help}</p>{/if}
  {/each}
  {#if playback.branch}<button onclick={() => match.follow()}>{t.mainLine}</button>{/if}
  {#each match.otherLines as line, order (line.head.id)}
    <button aria-pressed={line.head === playback.branch?.head} onclick={() => match.follow(line)}>
      {t.fork(viewText.otherLine(order + 1), names[seatOf(line.novelty)], line.number)}
    </button>
  {/each}
</NoteCard>

<style>
  .place {
    position: relative;
    display: grid;
    grid-area: board;
    place-items: center;
    container-type: size;
  }
  /* As large as fits, with room under the fields for their scores and captions. */
  .cabinet {
    --middle: clamp(52px, 13cqmin, 96px);
    --caption-size: clamp(12px, 2.4cqmin, 15px);
    --beneath: calc(2.7 * var(--caption-size) + max(24px, 6cqh));
    width: min(100cqw, 2 * (100cqh - var(--beneath)) * var(--aspect) + var(--middle));
    min-width: min(100cqw, 330px);
    border-radius: var(--radius);
    background: var(--cabinet);
  }
  .cabinet > :global(.boards) {
    max-width: calc(2 * (100cqh - var(--beneath)) * var(--aspect) + var(--middle));
    margin: auto;
  }
  .clock {
    display: grid;
    grid-area: clock;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 5px;
  }
  .speaker {
    font-size: max(12px, 0.85em);
    overflow-wrap: anywhere;
  }
</style>
