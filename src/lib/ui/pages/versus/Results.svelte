<script lang="ts">
  import { SEATS } from '$lib/engine/seat.ts';
  import { totalOf } from '$lib/game/match.ts';
  import { scoreInView } from '$lib/game/player.ts';
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import { clockTime, figure } from '$lib/platform/language/i18n.ts';
  import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { current } from '$lib/ui/parts/versus/current.ts';
  import { namesIn } from '$lib/ui/parts/versus/names.ts';
  import { versusText } from '$lib/ui/parts/versus/text.ts';
  import { studyRound } from './leaving.ts';
  import { t } from './text.ts';
  import { outcomeText } from './wording.ts';

  const { live }: { live: LiveMatch } = $props();
  const { finished, wins, decided } = $derived(live);
  const names = $derived(namesIn(live.record));
  const title = $derived(outcomeText({ winner: decided ? (wins[0] > wins[1] ? 0 : 1) : undefined }, names));
</script>

<Page {title} hasHeading />
<div class="results stack">
  <h1>{title} <span class="muted">({wins.join('–')})</span></h1>
  <div class="row" {@attach (row) => row.querySelector('button')!.focus()}>
    {#if finished.length}
      <button class="primary" onclick={() => studyRound(finished.length - 1)}>{t.studyMatch}</button>
    {/if}
    {#if !decided}<button onclick={() => live.reopen()}>{t.reopen}</button>{/if}
    <button onclick={() => current.rematch()}>{t.rematch}</button>
    <button onclick={() => (current.live = undefined)}>{t.newMatch}</button>
  </div>
  {#each finished as match, round (round)}
    <section class="card stack">
      <div class="setting">
        <h2>{versusText.round(round + 1)} · {outcomeText(match, names)}</h2>
        {#if finished.length > 1}
          <button aria-label={t.studyNumber(round + 1)} onclick={() => studyRound(round)}>{t.study}</button>
        {/if}
      </div>
      <table>
        <thead>
          <tr class="caption">
            <td>{clockTime(match.frame / FRAMES_PER_SECOND)} · {t.seed} {match.rules.seed}</td>
            <th scope="col">{words.score}</th>
            <th scope="col">{t.sent}</th>
          </tr>
        </thead>
        <tbody>
          {#each SEATS as seat (seat)}
            <tr>
              <th scope="row">{names[seat]}</th>
              <td>{figure(scoreInView(match.sides[seat].player))}</td>
              <td>{figure(totalOf(match.sides[seat], 'sent'))}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/each}
</div>

<style>
  .results {
    max-width: 640px;
    margin: auto;
    padding: 12px 8px;
  }
  section {
    gap: 4px;
  }
  table {
    width: 100%;
    table-layout: fixed;
  }
  tr > * {
    text-align: right;
  }
  tr > :first-child {
    width: 42%;
    text-align: left;
  }
  tbody td {
    font-size: 1.2rem;
    font-weight: 700;
  }
</style>
