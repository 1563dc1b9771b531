<script lang="ts">
  import type { Crop } from '$lib/study/study.ts';
  import { t } from './text.ts';

  interface Props {
    file: File;
    seconds: number;
    /** How fast `seconds` is running. At 0 the video stands still. */
    speed?: number;
    /** The only part that is shown, stretched over the parent. */
    crop?: Crop;
    /** It has its size. */
    onready?: () => void;
    onerror?: () => void;
  }
  const { file, seconds, speed = 0, crop, onready, onerror }: Props = $props();
  /** While it runs, the video catches up by its speed, since every jump stalls it. Beyond this many seconds it jumps. */
  const MOST_DRIFT = 0.6;
  const CLOSE_ENOUGH = 0.05;
  let video: HTMLVideoElement;
  let src: string | undefined = $state();
  /** It has not loaded, or is still on its way to the last time that it was given. */
  let isBusy = $state(true);
  const isRunning = $derived(speed > 0);

  $effect(() => {
    const url = URL.createObjectURL(file);
    [src, isBusy] = [url, true];
    return () => URL.revokeObjectURL(url);
  });
  $effect(() => {
    if (!isRunning || !src) return;
    // Pausing before it has begun is an error that means nothing.
    video.play().catch(() => {});
    return () => video?.pause();
  });
  $effect(() => {
    if (isBusy) return;
    const behind = Math.min(seconds, video.duration) - video.currentTime;
    if (Math.abs(behind) > (isRunning ? MOST_DRIFT * Math.max(1, speed) : CLOSE_ENOUGH)) {
      video.currentTime += behind;
      isBusy = true;
    } else if (isRunning) video.playbackRate = speed * Math.max(0.25, 1 + Math.round(8 * behind) / 4);
  });

  const style = $derived.by(() => {
    if (!crop) return undefined;
    const [x, y, width, height] = crop;
    return `width: ${1e5 / width}%; height: ${1e5 / height}%; translate: ${-x / 10}% ${-y / 10}%`;
  });
</script>

<video
  bind:this={video}
  class={{ crop }}
  aria-label={t.video}
  {src}
  {style}
  muted
  playsinline
  preload="auto"
  disablepictureinpicture
  onloadedmetadata={() => {
    isBusy = false;
    onready?.();
  }}
  onseeked={() => (isBusy = false)}
  {onerror}
></video>

<style>
  video {
    flex: 0 1 auto;
    width: 100%;
    min-height: 120px;
    max-height: 70dvh;
    border-radius: 8px;
    background: #000;
  }
  .crop {
    position: absolute;
    max-height: none;
    object-fit: fill;
  }
</style>
