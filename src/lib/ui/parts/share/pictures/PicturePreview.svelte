<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { svgOf } from '$lib/board/pictures/svg.ts';
  import { t } from './picture-text.ts';
  import type { TimedIllustration } from './pictures.ts';

  const { frames, cellSize }: { frames: TimedIllustration[]; cellSize: number } = $props();
  /** New frames start from the first. */
  let shown = $derived(frames && 0);
  const frame = $derived(frames[shown]);

  $effect(() => {
    if (!frame.milliseconds || prefersReducedMotion.current) return;
    const timer = setTimeout(() => (shown = (shown + 1) % frames.length), frame.milliseconds);
    return () => clearTimeout(timer);
  });
</script>

<img src="data:image/svg+xml,{encodeURIComponent(svgOf(frame, cellSize))}" alt={t.preview} />

<style>
  img {
    grid-area: preview;
    width: 100%;
    height: var(--preview-height);
    padding: 6px;
    border-radius: 10px;
    background: var(--raised);
    object-fit: contain;
  }
</style>
