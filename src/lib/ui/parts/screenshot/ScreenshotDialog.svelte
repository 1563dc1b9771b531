<script lang="ts">
  import { onMount } from 'svelte';
  import { randomSeed } from '$lib/platform/chance.ts';
  import type { Frame, FramedField } from '$lib/vision/picture/read-picture.ts';
  import { Corrections } from '$lib/state/study/corrections.svelte.ts';
  import { matchOfPicture, soloOfPicture } from '$lib/state/study/picture-study.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import FramePicker from '../framing/FramePicker.svelte';
  import type { Shown } from '../framing/frames.ts';
  import FieldCheck from './FieldCheck.svelte';
  import type { Reading } from './reader.ts';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    /** With no frame, it looks for the fields itself. */
    read: (frame?: Frame) => Promise<Reading>;
    onopen: (viewed: ViewedStudy, doubt?: string) => void;
    onclose: () => void;
  }
  const { picture, read, onopen, onclose }: Props = $props();
  let stage: 'reading' | 'framing' | 'checking' = $state('reading');
  let problem = $state('');
  let fields: Corrections[] = $state.raw([]);
  let side = $state(0);
  /** The frames that the picker starts from. */
  let frames: Frame[] = $state.raw([]);

  async function found(frame?: Frame): Promise<FramedField[]> {
    const result = await read(frame);
    if (result.ok) return result.value;
    problem = result.problem;
    return [];
  }

  /** Corrections stay with a field for as long as the middle of its new frame lies in the old one. */
  async function readIn(frame: Frame): Promise<Corrections[]> {
    const middle = frame.x + frame.width / 2;
    const earlier = fields.find(({ found: { frame: old } }) => middle > old.x && middle < old.x + old.width);
    if (earlier?.found.frame === frame) return [earlier];
    return (await found(frame)).map((field) => earlier?.carriedTo(field) ?? new Corrections(field));
  }

  async function show(reading: () => Promise<Corrections[]>): Promise<void> {
    [stage, problem] = ['reading', ''];
    const shown = await reading();
    stage = problem ? 'framing' : 'checking';
    if (!problem) [fields, side] = [shown, Math.min(side, shown.length - 1)];
  }

  function readFrames(chosen: Frame[]): void {
    frames = chosen;
    void show(async () => (await Promise.all(chosen.map(readIn))).flat());
  }

  function reframe(): void {
    [stage, problem, frames] = ['framing', '', fields.map(({ found }) => found.frame)];
  }

  function open(chapter: Chapter, said: string): void {
    onopen(newStudy([chapter]), said);
    onclose();
  }

  const openOne = (): void => open(soloOfPicture(fields[side]), t.pairsTaken(fields[side].pairs.length));
  const openBoth = (): void =>
    open(matchOfPicture(fields, randomSeed()), t.dealtAfter(fields[0].pairs.length, fields[1].pairs.length));

  onMount(() => void show(async () => (await found()).map((field) => new Corrections(field))));
</script>

<Dialog title={t.title} {onclose}>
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
      oncancel={fields.length ? () => (stage = 'checking') : undefined}
    />
  {:else}
    {#if fields.length > 1}
      <div class="segments">
        {#each t.sides as name, order (order)}
          <button aria-pressed={side === order} onclick={() => (side = order)}>{name}</button>
        {/each}
      </div>
    {/if}
    <FieldCheck {picture} corrections={fields[side]} />
    <div class="even">
      <button onclick={reframe}>{t.setFrame}</button>
      <button class={{ primary: fields.length < 2 }} disabled={!fields[side].queue.ok} onclick={openOne}>
        {t.open}
      </button>
      {#if fields.length > 1}
        <button class="primary" disabled={fields.some(({ queue }) => !queue.ok)} onclick={openBoth}>
          {t.openBoth}
        </button>
      {/if}
    </div>
  {/if}
</Dialog>
