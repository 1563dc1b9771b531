<script lang="ts">
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import type { Seat } from '$lib/engine/seat.ts';
  import { chooseFile } from '$lib/platform/files.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { isMatch } from '$lib/study/study.ts';
  import { ROOT, pathTo, seatOf } from '$lib/study/tree.ts';
  import { doubtfulPlaces, placesOf, type Place } from '$lib/vision/video/checking.ts';
  import { kilobytesOf } from './footage.ts';
  import { asCorrected } from './as-corrected.ts';
  import CheckDialog from './CheckDialog.svelte';
  import { VIDEO_TYPES, chooseVideo } from './choosing.ts';
  import { videoFiles } from './files.svelte.ts';
  import { t } from './text.ts';
  import VideoView from './VideoView.svelte';

  interface Props {
    open: OpenStudy;
    /** A match's clock. Without one, the video shows the move in view. */
    clock?: { instant: number; playing: boolean; speed: number; pause: () => void };
    /** Shows a move of the chapter in view. */
    ongo: (node: number) => void;
  }
  const { open, clock, ongo }: Props = $props();
  const { footage, sides } = $derived(open.chapter);
  const file = $derived(footage && videoFiles.get(footage.kilobytes));
  const doubts = $derived(doubtfulPlaces(open.study));
  let unplayable: File | undefined = $state.raw();
  let checked: Place | undefined = $state.raw();
  let summary: HTMLElement | undefined = $state();
  // The browser's Back can bring another study under the dialog.
  $effect(() => {
    const { identity } = open;
    return open.on({ replaced: () => void (open.identity.id !== identity.id && (checked = undefined)) });
  });

  function placeInView(seat: Seat): Place {
    const last = pathTo(open.tree, open.node).findLast((node) => seatOf(node) === seat)?.id ?? ROOT;
    return placesOf(open.chapter, seat, open.node).find(({ node }) => node === last)!;
  }
  const frame = $derived(clock?.instant ?? placeInView(0).frame);

  /** Opens the first doubtful place after another, or after the frame in view, and goes round at the end. */
  function checkNext(last?: Place): void {
    const ahead = doubts.filter(
      (one) => (one.chapter - open.chapterNumber || one.frame - (last?.frame ?? frame)) >= 0
    );
    const skipped = ahead.findIndex(
      ({ chapter, node, seat }) => chapter === open.chapterNumber && node === last?.node && seat === last.seat
    );
    const doubt = ahead.at(skipped + 1) ?? doubts.at(0);
    checked = doubt;
    if (!doubt) return;
    clock?.pause();
    open.goToChapter(doubt.chapter);
    ongo(doubt.node);
  }

  function checkField(seat: Seat): void {
    clock?.pause();
    checked = placeInView(seat);
  }

  function endCheck(): void {
    const corrected = checked && asCorrected(open.chapter, checked);
    // The board would stay on the move before the correction.
    if (corrected && corrected !== checked) ongo(corrected.node);
    checked = undefined;
  }
</script>

{#if !footage}
  <p>{t.invitation}</p>
  <button class="primary" onclick={chooseVideo}>{t.readVideo}</button>
  <p class="muted">{t.limits}</p>
{:else if !file || file === unplayable}
  <p class={{ 'note warn': file }}>{file ? t.unplayable : t.notKept}</p>
  <button
    class="primary"
    onclick={() => chooseFile((chosen) => videoFiles.set(footage.kilobytes, chosen), VIDEO_TYPES)}
  >
    {t.chooseAgain}
  </button>
{:else}
  {#if kilobytesOf(file) !== footage.kilobytes}
    <div class="setting note warn">
      <p role="alert">{t.otherFile}</p>
      <button onclick={() => videoFiles.delete(footage.kilobytes)}>{t.putAway}</button>
    </div>
  {/if}
  <VideoView
    {file}
    seconds={(footage.start + frame) / FRAMES_PER_SECOND}
    speed={clock?.playing ? clock.speed : 0}
    onready={() => summary?.scrollIntoView({ block: 'nearest' })}
    onerror={() => (unplayable = file)}
  />
  <div class="setting summary" bind:this={summary}>
    <p role="status">{t.doubts(doubts.length)}</p>
    {#if doubts.length}
      <button class="primary" onclick={() => checkNext()}>{t.checkNext}</button>
    {/if}
  </div>
  <div class="even">
    {#each sides.keys() as seat (seat)}
      <button onclick={() => checkField(seat as Seat)}>
        {isMatch(open.chapter) ? t.correctSide[seat] : t.correctField}
      </button>
    {/each}
  </div>
  {#if checked}
    <CheckDialog
      {open}
      {file}
      {footage}
      place={checked}
      left={doubts.length}
      onnext={() => checkNext(checked)}
      onreturn={(place) => (checked = place)}
      onclose={endCheck}
    />
  {/if}
{/if}
{#if footage}<button class="quiet muted" onclick={chooseVideo}>{t.readAnother}</button>{/if}

<style>
  .setting,
  .setting button {
    flex: none;
  }
  /* On a phone the panel lies below the fields, and a notice covers the foot of the screen. */
  .summary {
    scroll-margin-bottom: 52px;
  }
</style>
