<script lang="ts">
  import { onMount } from 'svelte';
  import { randomSeed } from '$lib/platform/chance.ts';
  import type { Frame, FramedField } from '$lib/vision/picture/read-picture.ts';
  import { Corrections } from '$lib/state/study/corrections.svelte.ts';
  import { matchOfPicture, soloOfPicture } from '$lib/state/study/picture-study.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import { askBeforeLeaving, autosave, openStudy } from '$lib/ui/app/workspace.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import FramePicker from '../framing/FramePicker.svelte';
  import type { Shown } from '../framing/frames.ts';
  import FieldCheck from './FieldCheck.svelte';
  import type { PictureReading } from './reader.ts';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    /** With no frame, it looks for the fields itself. */
    read: (frame?: Frame) => Promise<PictureReading>;
    onopen: (viewed: ViewedStudy, doubt?: string) => void;
    onclose: () => void;
  }
  const { picture, read, onopen, onclose }: Props = $props();
  let stage: 'reading' | 'framing' | 'checking' | 'leaving' = $state('reading');
  let problem = $state('');
  let fields: Corrections[] = $state.raw([]);
  /** Every reading so far, newest first, so that a frame that is removed and drawn again has its corrections. */
  let readings: Corrections[] = [];
  let side = $state(0);
  /** The frames that the picker starts from. */
  let frames: Frame[] = $state.raw([]);
  const mistyped = $derived(fields.findIndex(({ queue }) => !queue.ok));
  const isCorrected = $derived(fields.some(({ isChanged }) => isChanged));

  // Leaving by mistake loses no corrections.
  $effect(() => (isCorrected ? askBeforeLeaving() : undefined));
  const ondismiss = $derived.by(() => {
    if (stage === 'framing' && fields.length) return backToCheck;
    if (stage === 'checking' && isCorrected) return () => (stage = 'leaving');
    return stage === 'leaving' ? backToCheck : undefined;
  });

  function backToCheck(): void {
    stage = 'checking';
  }

  async function found(frame?: Frame): Promise<FramedField[]> {
    const result = await read(frame);
    if (result.ok) return result.value;
    problem = result.problem;
    return [];
  }

  /** Corrections stay with a field for as long as the middle of its new frame lies in the old one. */
  async function readIn(frame: Frame): Promise<Corrections[]> {
    const middle = frame.x + frame.width / 2;
    const earlier = readings.find(
      ({ found: { frame: old } }) => middle > old.x && middle < old.x + old.width
    );
    if (earlier?.found.frame === frame) return [earlier];
    return (await found(frame)).map((field) => earlier?.carriedTo(field) ?? new Corrections(field));
  }

  async function show(reading: () => Promise<Corrections[]>): Promise<void> {
    [stage, problem] = ['reading', ''];
    const shown = await reading();
    stage = problem ? 'framing' : 'checking';
    if (problem) return;
    [fields, side] = [shown, Math.min(side, shown.length - 1)];
    readings = [...shown, ...readings];
  }

  function readFrames(chosen: Frame[]): void {
    frames = chosen;
    void show(async () => (await Promise.all(chosen.map(readIn))).flat());
  }

  function reframe(): void {
    [stage, problem, frames] = ['framing', '', fields.map(({ found }) => found.frame)];
  }

  function open(chapter: Chapter, said: string): void {
    const viewed = newStudy([chapter]);
    onopen(viewed, said);
    // Corrections are changes, though the study has seen none of them made.
    if (isCorrected && openStudy.study === viewed.study) void autosave.keep();
    onclose();
  }

  const openOne = (): void => open(soloOfPicture(fields[side]), t.pairsTaken(fields[side].pairs.length));
  const openBoth = (): void =>
    open(matchOfPicture(fields, randomSeed()), t.dealtAfter(fields[0].pairs.length, fields[1].pairs.length));

  onMount(() => void show(async () => (await found()).map((field) => new Corrections(field))));
</script>

<Dialog title={t.title} {onclose} {ondismiss}>
  {#if stage === 'reading'}
    <p role="status">{t.reading}</p>
    <progress aria-label={t.reading}></progress>
  {:else if stage === 'framing'}
    <FramePicker
      {picture}
      {problem}
      given={frames}
      first={side < frames.length ? side : 0}
      onread={readFrames}
      oncancel={fields.length ? backToCheck : undefined}
    />
  {:else if stage === 'leaving'}
    <p role="alert">{t.leaving}</p>
    <div class="even">
      <button onclick={onclose}>{t.discard}</button>
      <button class="primary" {@attach (button) => button.focus()} onclick={backToCheck}>
        {t.keepChecking}
      </button>
    </div>
  {:else}
    {#if fields.length > 1}
      <div class="segments">
        {#each t.sides as name, order (order)}
          <button aria-pressed={side === order} onclick={() => (side = order)}>{name}</button>
        {/each}
      </div>
    {/if}
    <FieldCheck {picture} corrections={fields[side]} warning={t.mistyped[mistyped]} />
    <div class="even">
      <button onclick={reframe}>{t.setFrame}</button>
      <button class={{ primary: fields.length < 2 }} disabled={!fields[side].queue.ok} onclick={openOne}>
        {t.open}
      </button>
      {#if fields.length > 1}
        <button class="primary" disabled={mistyped >= 0} onclick={openBoth}>
          {t.openBoth}
        </button>
      {/if}
    </div>
  {/if}
</Dialog>
