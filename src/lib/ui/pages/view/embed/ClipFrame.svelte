<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Snippet } from 'svelte';
  import { t } from './text.ts';

  interface Props {
    /** A task is not played here: a press takes it to the full reader. */
    asks: boolean;
    clip?: { playing: boolean; atEnd: boolean; toggle(): void };
    children: Snippet;
  }
  const { asks, clip, children }: Props = $props();
  const ICONS = { play: Play, pause: Pause, again: RotateCcw };
  const href = location.pathname + location.hash;
</script>

<div class="clip">
  <div class="place">{@render children()}</div>
  <div class="bar">
    {#if asks}
      <a class="button action" {href} target="_blank"><span>{t.tryIt}<ExternalLink /></span></a>
    {:else}
      {#if clip}
        {const action = $derived(clip.playing ? 'pause' : clip.atEnd ? 'again' : 'play')}
        {const Icon = $derived(ICONS[action])}
        <button class="action" onclick={() => clip.toggle()}><span><Icon />{t.actions[action]}</span></button>
      {/if}
      <a class="button quiet out" {href} target="_blank" title={t.open} aria-label={t.open}>
        <ExternalLink />
      </a>
    {/if}
  </div>
</div>

<style>
  .clip {
    --control: 28px;
    position: relative;
    display: grid;
    grid-area: clip;
    grid-template: minmax(0, 1fr) 36px / minmax(0, 1fr);
  }
  .place {
    display: grid;
    place-items: end center;
    overflow: clip;
    container-type: size;
  }
  .bar {
    display: flex;
    align-items: center;
    padding: 0 4px 0 8px;
  }
  .bar :global(.lucide) {
    width: 15px;
    height: 15px;
  }
  .action {
    background: var(--go);
    color: var(--on-go);
  }
  a.action {
    margin: auto;
  }
  /* A press anywhere on the board is a press on this. */
  .action::after {
    content: '';
    position: absolute;
    inset: 0 0 36px;
  }
  .action:focus-visible {
    outline-color: var(--text);
  }
  span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .out {
    margin-left: auto;
    padding: 0;
  }
</style>
