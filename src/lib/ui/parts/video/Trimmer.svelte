<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import type { Frame } from '$lib/vision/picture/pixels.ts';
  import type { Shown } from '../framing/frames.ts';
  import { MOST_MINUTES } from './limits.ts';
  import { t } from './text.ts';
  import type { Span } from './video-file.ts';

  interface Props {
    picture: Shown;
    frames: readonly Frame[];
    whole: Span;
    span: Span;
    /** Asks for the picture at an end that is being moved. */
    onlook: (seconds: number) => void;
    children: Snippet;
  }
  let { picture, frames, whole, span = $bindable(), onlook, children }: Props = $props();
  const { url, width, height } = $derived(picture);
  /** In seconds. */
  const [SHORTEST, LONGEST] = [1, 60 * MOST_MINUTES];

  const between = (least: number, value: number, most: number): number =>
    Math.max(least, Math.min(value, most));

  /** The other end gives way, where the part would be too short or too long. */
  function move(end: keyof Span, seconds: number): void {
    if (end === 'from') {
      const from = between(whole.from, seconds, whole.to - SHORTEST);
      span = { from, to: Math.min(whole.to, between(from + SHORTEST, span.to, from + LONGEST)) };
    } else {
      const to = Math.min(whole.to, Math.max(whole.from + SHORTEST, seconds));
      span = { from: Math.max(whole.from, between(to - LONGEST, span.from, to - SHORTEST)), to };
    }
    onlook(span[end]);
  }
</script>

<div class="trimmer">
  <svg role="img" aria-label={t.still} viewBox="0 0 {width} {height}">
    <image href={url} {width} {height} />
    {#each frames as { x, y, width, height }, order (order)}<rect {x} {y} {width} {height} />{/each}
  </svg>
  <div class="stack">
    <div class="ends">
      {#each ['from', 'to'] as const as end (end)}
        <label>
          {t[end]}
          <input
            type="range"
            min={Math.floor(whole.from)}
            max={Math.ceil(whole.to)}
            value={end === 'to' ? Math.ceil(span.to) : Math.floor(span.from)}
            aria-label={t[end]}
            aria-valuetext={clockTime(span[end])}
            oninput={(event) => move(end, event.currentTarget.valueAsNumber)}
          />
          <b>{clockTime(span[end])}</b>
        </label>
      {/each}
    </div>
    {#if whole.to - whole.from > LONGEST}<p class="note">{t.tooLong}</p>{/if}
    {@render children()}
  </div>
</div>

<style>
  .trimmer {
    display: grid;
    align-items: center;
    gap: 8px;
  }
  svg {
    width: 100%;
    max-height: max(120px, 100dvh - 330px);
    border-radius: 8px;
  }
  rect {
    fill: none;
    stroke: var(--go);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  .ends {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 8px;
    font-variant-numeric: tabular-nums;
  }
  label {
    display: contents;
  }
  input {
    height: 32px;
    margin: 0;
  }
  @media (max-height: 500px) {
    .trimmer {
      grid-template-columns: minmax(0, 1fr) 290px;
    }
    svg {
      max-height: calc(100dvh - 120px);
    }
  }
</style>
