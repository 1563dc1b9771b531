<script lang="ts">
  import { untrack } from 'svelte';
  import type { Frame } from '$lib/vision/picture/pixels.ts';
  import { middleOf, opposite, type Shown } from './frames.ts';
  import FrameSurface from './FrameSurface.svelte';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    /** Up to two frames to start from, and the one of them that is changed first. */
    given?: readonly Frame[];
    first?: number;
    /** Why the last frames would not do. */
    problem?: string;
    /** One or two frames, left to right. One that was not touched is the object that was given. */
    onread: (frames: Frame[]) => void;
    oncancel?: () => void;
  }
  const { picture, given = [], first = 0, problem, onread, oncancel }: Props = $props();
  let frames: readonly Frame[] = $state.raw(untrack(() => (given.length ? given : [middleOf(picture)])));
  let chosen = $state(untrack(() => first));

  function addOrRemove(): void {
    frames = frames.length > 1 ? frames.toSpliced(chosen, 1) : [frames[0], opposite(frames[0], picture)];
    chosen = frames.length - 1;
  }
</script>

<p class={['note', { warn: problem }]} role="status">{problem || t.help}</p>
<div class="picker">
  <FrameSurface {picture} {frames} bind:chosen onchange={(frame) => (frames = frames.with(chosen, frame))} />
  <div class="stack">
    <div class="choice">
      {#if frames.length > 1}
        <div class="segments">
          {#each frames.keys() as order (order)}
            <button aria-pressed={chosen === order} onclick={() => (chosen = order)}>
              {t.frame(order + 1)}
            </button>
          {/each}
        </div>
      {/if}
      <button onclick={addOrRemove}>{frames.length > 1 ? t.remove : t.add}</button>
    </div>
    <div class="choice">
      {#if oncancel}<button onclick={oncancel}>{t.cancel}</button>{/if}
      <button class="primary" onclick={() => onread(frames.toSorted((a, b) => a.x - b.x))}>
        {t.read(frames.length)}
      </button>
    </div>
  </div>
</div>

<style>
  .picker {
    --tallest: calc(100dvh - 290px);
    display: grid;
    gap: 8px;
  }
  .choice {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .choice > * {
    flex: 1 1 auto;
  }
  @media (min-height: 560px) {
    :global(main dialog):has(.picker) {
      width: 820px;
    }
  }
  @media (max-height: 500px) {
    .picker {
      --tallest: calc(100dvh - 170px);
      grid-template-columns: 1fr 170px;
    }
  }
</style>
