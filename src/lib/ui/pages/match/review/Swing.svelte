<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { largestSwing, type Chance } from '$lib/state/match/chances.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { showBoard } from '$lib/ui/kit/screen.ts';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import { t } from './text.ts';
  import { swingText } from './wording.ts';

  const { playback, chances }: { playback: MatchPlayback; chances: readonly Chance[] } = $props();
  const swing = $derived(largestSwing(chances));

  function watch([before, after]: [Chance, Chance]): void {
    playback.seek(before.frame);
    playback.play(after.frame);
    showBoard();
  }
</script>

{#if swing}
  <div class="swing">
    <p class="grow">{swingText(swing, sideNames(playback.chapter))}</p>
    <IconButton icon={Play} label={t.watchSwing} onclick={() => watch(swing)} />
  </div>
{/if}

<style>
  .swing {
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
