<script lang="ts">
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
  import { namesIn, outcomeText } from './wording.ts';
  import { t } from './text.ts';

  const { live }: { live: LiveMatch } = $props();
  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

{#if live.phase === 'ready'}
  <BoardBanner title={t.ready}>{t.round(live.finished.length + 1)}</BoardBanner>
{:else if live.phase === 'paused'}
  <BoardBanner title={t.paused}>
    {#if live.error}
      <SearchStatus search={{ error: live.error, waiting: false, progress: 0 }} />
    {:else}
      <button class="primary" onclick={() => live.resume()} {@attach focus}>{t.resume}</button>
    {/if}
    <button onclick={() => live.quit()}>{t.quit}</button>
  </BoardBanner>
{:else if live.phase === 'roundOver'}
  <BoardBanner title={outcomeText(live.match, namesIn(live))} good={live.match.winner === 0}>
    <button class="primary" onclick={() => live.carryOn()} {@attach focus}>
      {live.decided ? t.results : t.nextRound}
    </button>
    {#if !live.decided}<button onclick={() => live.quit()}>{t.quit}</button>{/if}
  </BoardBanner>
{/if}
