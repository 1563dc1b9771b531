<script lang="ts">
  import SearchStatus from '$lib/ui/parts/common/SearchStatus.svelte';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import type { Bout } from '$lib/state/bout.svelte.ts';
  import { namesIn, outcomeText } from './wording.ts';
  import { t } from './text.ts';

  const { bout }: { bout: Bout } = $props();
  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

{#if bout.phase === 'ready'}
  <BoardBanner title={t.ready}>{t.round(bout.finished.length + 1)}</BoardBanner>
{:else if bout.phase === 'paused'}
  <BoardBanner title={t.paused}>
    {#if bout.error}
      <SearchStatus search={{ error: bout.error, waiting: false, progress: 0 }} />
    {:else}
      <button class="primary" onclick={() => bout.resume()} {@attach focus}>{t.resume}</button>
    {/if}
    <button onclick={() => bout.quit()}>{t.quit}</button>
  </BoardBanner>
{:else if bout.phase === 'roundOver'}
  <BoardBanner title={outcomeText(bout.match, namesIn(bout))} good={bout.match.winner === 0}>
    <button class="primary" onclick={() => bout.carryOn()} {@attach focus}>
      {bout.decided ? t.results : t.nextRound}
    </button>
    {#if !bout.decided}<button onclick={() => bout.quit()}>{t.quit}</button>{/if}
  </BoardBanner>
{/if}
