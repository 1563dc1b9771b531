<script lang="ts">
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { t } from './text.ts';

  const { playback }: { playback: MatchPlayback } = $props();
</script>

<input
  type="range"
  aria-label={t.timeline}
  max={playback.end}
  value={playback.instant}
  oninput={(event) => playback.drag(event.currentTarget.valueAsNumber)}
  onchange={() => playback.pause()}
/>

<style>
  input {
    width: 100%;
  }
</style>
