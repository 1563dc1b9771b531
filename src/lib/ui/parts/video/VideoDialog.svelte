<script lang="ts">
  import { proxy, type Remote } from 'comlink';
  import { onDestroy, onMount } from 'svelte';
  import { navigating } from '$app/state';
  import { clockTime, sentences } from '$lib/platform/language/i18n.ts';
  import type { Study } from '$lib/study/study.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { noticeText } from '$lib/ui/app/notice-text.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import type { Frame } from '$lib/vision/picture/pixels.ts';
  import type { VideoProgress } from '$lib/vision/video/reading.ts';
  import FramePicker from '../framing/FramePicker.svelte';
  import { MOST_MINUTES } from './limits.ts';
  import type { VideoOutcome, ReaderApi } from './reader.worker.ts';
  import ReadingProgress from './ReadingProgress.svelte';
  import { rememberFrames, rememberedFrames } from './remembered-frames.ts';
  import { t } from './text.ts';
  import Trimmer from './Trimmer.svelte';
  import type { Facts, Span } from './video-file.ts';

  interface Props {
    file: File;
    reader: Remote<ReaderApi>;
    /** Opens the study, and tells whether it could be stored. */
    onread: (study: Study, caveat: string) => Promise<boolean>;
    onclose: () => void;
  }
  const { file, reader, onread, onclose }: Props = $props();
  let stage: 'opening' | 'ended' | 'trimming' | 'framing' | 'reading' = $state('opening');
  let problem = $state('');
  let facts: Facts = $state.raw({ width: 0, height: 0, from: 0, to: 0 });
  let span: Span = $state.raw({ from: 0, to: 0 });
  /** With none, the reader looks for the fields. */
  let frames: Frame[] = $state.raw([]);
  /** Those of them, by their order, that the last reading found not to fit. */
  let misfits: number[] = $state.raw([]);
  let progress: VideoProgress | undefined = $state.raw();
  let still = $state('');
  const picture = $derived({ url: still, width: facts.width, height: facts.height });
  /** Why the player has stopped the reading. */
  let stopped: 'stop' | 'close' | undefined;
  let wantedStill: number | undefined;

  /** A slider asks faster than pictures can be decoded, so only its latest wish waits. */
  async function showStill(seconds: number): Promise<void> {
    const isBusy = wantedStill !== undefined;
    wantedStill = seconds;
    if (isBusy) return;
    for (let shown; shown !== wantedStill;) {
      const blob = await reader.still((shown = wantedStill));
      if (!blob) continue;
      URL.revokeObjectURL(still);
      still = URL.createObjectURL(blob);
    }
    wantedStill = undefined;
  }

  function nameOfMisfits(): string {
    const { only, sides, both } = t.whichFrame;
    if (frames.length === 1) return only;
    return misfits.length > 1 ? both : sides[misfits[0]];
  }

  async function read(chosen: Frame[]): Promise<void> {
    [stage, problem, frames, progress, stopped] = ['reading', '', chosen, undefined, undefined];
    const report = proxy((now: VideoProgress) => void (progress = now));
    const {
      read,
      brokeAt,
      gaps = [],
      leftOut,
      offGrid = []
    }: Partial<VideoOutcome> = await reader.read(span, frames, report).catch(() => ({}));
    const damage = brokeAt === undefined ? '' : t.damagedFrom(clockTime(brokeAt));
    const gap = gaps.length ? t.gap(clockTime(gaps[0].from), clockTime(gaps[0].to), gaps.length - 1) : '';
    misfits = offGrid;
    let caveat = sentences(
      misfits.length && t.offGrid(nameOfMisfits()),
      gap,
      damage,
      leftOut && t.leftOut(leftOut)
    );
    if (read?.ok && frames.length && !misfits.length) rememberFrames(facts, frames);
    if (read?.ok && !(await onread(read.value, stopped === 'close' ? caveat : '')))
      caveat = sentences(caveat, noticeText.cannotSave);
    if (stopped === 'close' || (read?.ok && !caveat)) return onclose();
    // A notice would be gone before a player who had left the reading to run came back.
    if (read?.ok) return void ([stage, problem] = ['ended', caveat]);
    if (!stopped) problem = damage || (read ? problemText(read.error) : t.readerFailed);
    stage = read && !damage && !stopped ? 'framing' : 'trimming';
  }

  function stop(why: typeof stopped): void {
    stopped = why;
    void reader.stop();
  }

  /** The study's page may arrive behind the dialog later, and SvelteKit then takes the focus away. */
  function focusOnArrival(button: HTMLElement): void {
    if (!navigating.to) button.focus();
  }

  onMount(async () => {
    const opened = await reader.open(file);
    if ('kind' in opened) {
      [stage, problem] = ['ended', opened.kind === 'codec' ? t.codec(opened.codec) : t[opened.kind]];
      return;
    }
    facts = opened;
    span = { from: facts.from, to: Math.min(facts.to, facts.from + 60 * MOST_MINUTES) };
    frames = rememberedFrames(facts);
    // A recording seldom begins with the fields.
    await showStill((span.from + span.to) / 2);
    if (!still) await showStill(span.from);
    [stage, problem] = still ? ['trimming', ''] : ['ended', t.damaged];
  });
  onDestroy(() => URL.revokeObjectURL(still));
</script>

<Dialog title={t.readVideo} onclose={() => (stage === 'reading' ? stop('close') : onclose())}>
  {#if stage === 'opening'}
    <progress aria-label={t.opening}></progress>
  {:else if stage === 'ended'}
    <p class="note warn" role="alert">{problem}</p>
    <div class="even">
      {#if misfits.length}
        <button onclick={onclose}>{t.keepAsRead}</button>
        <button class="primary" {@attach focusOnArrival} onclick={() => ([stage, problem] = ['framing', ''])}>
          {t.setFrames}
        </button>
      {:else}
        {#if still}<button onclick={() => ([stage, problem] = ['trimming', ''])}>
            {t.readOtherPart}
          </button>{/if}
        <button class="primary" {@attach focusOnArrival} onclick={onclose}>{t.ok}</button>
      {/if}
    </div>
  {:else if stage === 'trimming'}
    {#if problem}<p class="note warn" role="alert">{problem}</p>{/if}
    <Trimmer {picture} {frames} whole={facts} bind:span onlook={showStill}>
      <p class="muted">{frames.length ? t.withFrames : t.findsFields}</p>
      <div class="even">
        {#if frames.length}<button onclick={() => (frames = [])}>{t.findFields}</button>{/if}
        <button onclick={() => ([stage, problem] = ['framing', ''])}>{t.setFrames}</button>
        <button class="primary" {@attach focusOnArrival} onclick={() => read(frames)}>
          {t.read}
        </button>
      </div>
    </Trimmer>
  {:else if stage === 'framing'}
    <FramePicker
      {picture}
      {problem}
      given={frames}
      first={frames.length ? misfits[0] : 0}
      onread={read}
      oncancel={() => ([stage, problem] = ['trimming', ''])}
    />
  {:else}
    <ReadingProgress {span} {progress} onstop={() => stop('stop')} />
  {/if}
</Dialog>
