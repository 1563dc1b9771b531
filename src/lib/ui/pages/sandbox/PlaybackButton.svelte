<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Stop from '@lucide/svelte/icons/square';
  import type { Playback } from '$lib/state/play/playback.svelte.ts';
  import { t } from './text.ts';

  const { playback }: { playback: Playback } = $props();
</script>

<button onclick={() => playback.toggle()}>
  {#if playback.playing}<Stop />{t.stopPlayback}{:else}<Play />{t.playBack}{/if}
</button>
