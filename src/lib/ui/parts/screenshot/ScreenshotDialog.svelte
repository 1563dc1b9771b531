<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { forBoth } from '$lib/engine/seat.ts';
  import { dealFor } from '$lib/engine/sequence.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import type { Frame, FramedField } from '$lib/vision/picture/read-picture.ts';
  import type { Result } from '$lib/formats/result.ts';
  import { Corrections } from '$lib/state/study/corrections.svelte.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { kitText } from '$lib/ui/kit/text.ts';
  import FieldCheck from './FieldCheck.svelte';
  import FramePicker, { type Shown } from './FramePicker.svelte';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    /** With no frame, it looks for the fields itself. */
    read: (frame?: Frame) => Promise<Result<FramedField[]>>;
    onopen: (viewed: ViewedStudy, doubt?: string) => void;
    onclose: () => void;
  }
  const { picture, read, onopen, onclose }: Props = $props();
  let stage: 'reading' | 'framing' | 'checking' = $state('reading');
  let problem = $state('');
  let fields: Corrections[] = $state.raw([]);
  let side = $state(0);
  let frame: Frame = $state.raw(untrack(() => middleOf(picture)));

  function middleOf({ width, height }: Shown): Frame {
    const tall = 0.8 * Math.min(height, 2 * width);
    return { x: (width - tall / 2) / 2, y: (height - tall) / 2, width: tall / 2, height: tall };
  }

  async function readIn(chosen?: Frame): Promise<void> {
    stage = 'reading';
    const result = await read(chosen).catch(() => undefined);
    problem = result?.ok ? '' : result ? problemText(result.error) : kitText.loadFailed;
    stage = result?.ok ? 'checking' : 'framing';
    side = 0;
    if (result?.ok) fields = result.value.map((found) => new Corrections(found));
  }

  function reframe(): void {
    const { x, y, width, height } = fields[side].found.frame;
    // A cropped picture's frame reaches above its top.
    if (y >= 0) frame = { x, y, width, height };
    stage = 'framing';
  }

  function open(viewed: ViewedStudy, doubt?: string): void {
    onopen(viewed, doubt);
    onclose();
  }

  function openBoth(): void {
    const deal = dealFor(
      fields.flatMap(({ field }) => field),
      randomSeed()
    );
    const sides = forBoth((seat) => ({ field: fields[seat].field, queue: [], deal }));
    open(newStudy([{ ...makeChapter(), sides }]), t.dealt);
  }

  onMount(() => void readIn());
</script>

<Dialog title={t.title} {onclose}>
  {#if stage === 'reading'}
    <p role="status">{t.reading}</p>
    <progress aria-label={t.reading}></progress>
  {:else if stage === 'framing'}
    <p class={['note', { warn: problem }]} role="status">{problem || t.frameHelp}</p>
    <FramePicker {picture} bind:frame />
    <button class="primary" onclick={() => readIn(frame)}>{t.readFrame}</button>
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
      <button
        class={{ primary: fields.length < 2 }}
        onclick={() => open(newStudy([makeChapter({ field: fields[side].field })]))}
      >
        {t.open}
      </button>
      {#if fields.length > 1}<button class="primary" onclick={openBoth}>{t.openBoth}</button>{/if}
    </div>
  {/if}
</Dialog>
