<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { t } from './text.ts';

  const { playback }: { playback: MatchPlayback } = $props();
  const SPEEDS = [0.1, 0.25, 0.5, 1, 1.5, 2, 4, 8];
  const disabled = $derived(!playback.end);
</script>

<div class="transport">
  <IconButton icon={First} label={t.first} {disabled} onclick={() => playback.seek(0)} />
  <IconButton icon={Back} label={t.back} {disabled} onclick={() => playback.step(-1)} />
  <IconButton
    icon={playback.playing ? Pause : Play}
    label={playback.playing ? t.pause : t.play}
    class="primary"
    {disabled}
    onclick={() => playback.toggle()}
  />
  <IconButton icon={Forward} label={t.forward} {disabled} onclick={() => playback.step(1)} />
  <IconButton icon={Last} label={t.last} {disabled} onclick={() => playback.seek(playback.end)} />
  <select
    aria-label={t.speed}
    title={t.speed}
    bind:value={() => playback.speed, (speed) => (playback.speed = speed)}
  >
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: 1fr 1fr 1.4fr 1fr 1fr 1.2fr;
    gap: 4px;
  }
  .transport select {
    width: 100%;
    padding: 0;
    border: 0;
    background: var(--raised);
    font-weight: 700;
    text-align: center;
    /* WebKit aligns a select by this alone. */
    text-align-last: center;
    cursor: pointer;
    appearance: none;
  }
</style>
