<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { SEATS } from '$lib/engine/seat.ts';
  import { totalOf } from '$lib/game/match.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { formulaText, shortFormulaText } from '../score/terms.ts';
  import { t } from './text.ts';
  import { SIDE_COLOURS, haltText, hasHalted, instantText, sideNames } from './wording.ts';

  const { playback }: { playback: MatchPlayback } = $props();
  const { match, instant, halts, chains } = $derived(playback);
  const LONG_FORMULA = 31;
  const winner = $derived(match.winner);
  const links = $derived(new Map(chains.flatMap(({ links }) => links.map((timed) => [timed.link, timed]))));
</script>

<!-- What each side is doing at the instant in view, in two lines that never change the page's layout. -->
<div class="captions night">
  {#each SEATS as seat (seat)}
    {const side = $derived(match.sides[seat])}
    {const link = $derived(side.player.scenes[0]?.link)}
    {const timed = $derived(link && links.get(link))}
    {const halt = $derived(halts[seat])}
    <p data-testid="caption" style:--side={SIDE_COLOURS[seat]}>
      {#if winner === seat}
        <b class="won"><Crown /><span class="one-line">{t.won(sideNames(playback.chapter)[seat])}</span></b>
      {:else if winner !== undefined}
        {#if winner === 'draw'}<b>{t.draw}</b>{/if}
        <span class="muted">{t.choked(instantText(instant))}</span>
      {:else if timed}
        {const formula = $derived(formulaText(timed.link))}
        <b class={['formula', { long: formula.length > LONG_FORMULA }]}>
          <span class="whole">{formula}</span><span class="short">{shortFormulaText(timed.link)}</span>
        </b>
        <span class="split">{t.split(timed.offset, timed.sent)}</span>
      {:else if halt && hasHalted(halt, instant) && playback.end}
        <span class={halt.why === 'blocked' ? 'blocked' : 'muted'}>{haltText(halt)}</span>
      {:else}
        <span class="muted">{t.placed(side.player.position.moves)}</span>
        <span class="muted">{t.sentSoFar(totalOf(side, 'sent'))}</span>
      {/if}
    </p>
  {/each}
</div>

<style>
  .captions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: var(--caption-gap, 4px);
    font-size: var(--caption-size, 12px);
    line-height: 1.25;
  }
  p {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 2.7em;
    text-align: center;
    text-wrap: balance;
    border-top: var(--caption-rule, 0) solid var(--side);
    contain: strict;
    container-type: size;
  }
  .formula,
  .split {
    white-space: nowrap;
  }
  .formula {
    word-spacing: -0.12em;
  }
  .short {
    display: none;
  }
  @container (width < 13em) {
    .whole {
      display: none;
    }
    .short {
      display: inline;
    }
  }
  @container (width < 16em) {
    .long .whole {
      display: none;
    }
    .long .short {
      display: inline;
    }
  }
  .split {
    color: var(--go);
  }
  .blocked {
    color: var(--warn);
  }
  .won {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    padding: 3px 12px;
    border-radius: 99px;
    background: var(--go);
    color: var(--on-go);
    font-size: 1.15em;
  }
</style>
