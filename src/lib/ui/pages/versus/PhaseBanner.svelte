<script lang="ts">
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { focus } from '$lib/ui/kit/focus.ts';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import { versusText } from '$lib/ui/parts/versus/text.ts';
  import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
  import { endMatch, studyRound } from './leaving.ts';
  import { t } from './text.ts';

  const { live }: { live: LiveMatch } = $props();
</script>

{#if live.phase === 'ready'}
  <BoardBanner title={t.ready}>
    {live.isPlayedOn ? t.playingOn : versusText.round(live.finished.length + 1)}
  </BoardBanner>
{:else if live.phase === 'paused'}
  <BoardBanner title={t.paused}>
    {#if live.error}
      <SearchStatus search={{ error: live.error, waiting: false, progress: 0 }} />
    {:else}
      <button class="primary" onclick={() => live.resume()} {@attach focus}>{t.resume}</button>
    {/if}
    {#if live.isPlayedOn}
      <button onclick={() => studyRound(0)}>{t.stop}</button>
    {:else}
      <button onclick={endMatch}>{t.quit}</button>
    {/if}
  </BoardBanner>
{/if}
