<script lang="ts">
  import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { current } from '$lib/ui/parts/versus/current.ts';
  import { namesIn } from '$lib/ui/parts/versus/names.ts';
  import { endMatch, studyRound } from './leaving.ts';
  import { t } from './text.ts';
  import { outcomeText } from './wording.ts';

  const { live }: { live: LiveMatch } = $props();
</script>

<!-- It stands between the fields, where it hides neither and no finger is playing. -->
<div class="card stack" role="status">
  <b class={{ good: live.match.winner === live.seats[0] }}>
    {outcomeText(live.match, namesIn(live.record))}
    {#if live.firstTo > 1}<span>{live.wins.join(' – ')}</span>{/if}
  </b>
  <button class="primary" onclick={() => studyRound(live.finished.length - 1)} {@attach focus}>
    {t.studyRound}
  </button>
  {#if live.isPlayedOn}
    <button onclick={() => current.rematch()}>{t.again}</button>
  {:else if live.decided}
    <button onclick={endMatch}>{t.results}</button>
  {:else}
    <button onclick={() => live.carryOn()}>{t.nextRound}</button>
    <button class="quiet" onclick={endMatch}>{t.quit}</button>
  {/if}
</div>

<style>
  div {
    gap: 6px;
    text-align: center;
  }
  b {
    color: var(--go);
    font-size: 1.3rem;
    font-weight: 900;
    line-height: 1.15;
  }
  .good {
    color: var(--good);
  }
  span {
    display: block;
  }
  @media (max-width: 899px), (max-height: 500px) {
    div {
      gap: 4px;
      padding: 4px;
    }
    b {
      font-size: 1rem;
    }
    button {
      padding: 2px 4px;
      font-size: 0.9rem;
      line-height: 1.15;
      white-space: normal;
    }
  }
</style>
