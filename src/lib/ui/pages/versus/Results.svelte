<script lang="ts">
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import { SEATS, otherSeat } from '$lib/engine/seat.ts';
  import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
  import { current } from './current.ts';
  import SideReport from './SideReport.svelte';
  import { t } from './text.ts';
  import { namesIn, outcomeText } from './wording.ts';

  const { live }: { live: LiveMatch } = $props();
  const { finished, wins, decided } = $derived(live);
  const names = $derived(namesIn(live));
  let round = $derived(finished.length - 1);
  const title = $derived(outcomeText({ winner: decided ? (wins[0] > wins[1] ? 0 : 1) : undefined }, names));
</script>

<Page {title} hasHeading />
<div class="results stack">
  <div class="row">
    <h1>{title} <span class="muted">({wins.join('–')})</span></h1>
    <button class="primary" onclick={() => current.rematch()} {@attach (button) => button.focus()}>
      {t.rematch}
    </button>
    <button onclick={() => (current.live = undefined)}>{t.newMatch}</button>
  </div>
  {#if finished.length > 1}
    <div class="picker">
      <Choice
        label={t.roundPicker}
        value={round}
        options={[...finished.keys()]}
        name={(at) => `${t.round(at + 1)} · ${outcomeText(finished[at], names)}`}
        onchange={(at) => (round = at)}
      />
    </div>
  {/if}
  <div class="sides">
    {#each SEATS as seat (seat)}
      <SideReport
        match={finished[round]}
        {seat}
        name={names[seat]}
        title={t.gameTitle(names[seat], names[otherSeat(seat)], round + 1)}
      />
    {/each}
  </div>
  <p class="muted">{t.seed} {finished[round].rules.seed}</p>
</div>

<style>
  .results {
    max-width: 1060px;
    margin: auto;
    padding: 12px 8px;
  }
  h1 {
    flex: 1 1 12em;
  }
  .sides {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 10px;
  }
  .picker :global(.setting) {
    flex-wrap: wrap;
    gap: 2px 10px;
  }
</style>
