<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onDestroy } from 'svelte';
  import { DEFAULT_RATE } from '$lib/engine/scoring/ojama.ts';
  import { SEATS, otherSeat, type Seat } from '$lib/engine/seat.ts';
  import { waitingIn } from '$lib/game/tray.ts';
  import { playAtOnce } from '$lib/match/commands.ts';
  import type { Attack } from '$lib/search/race/attacks.ts';
  import type { Racer } from '$lib/search/race/race.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { RaceInView } from '$lib/state/match/race-in-view.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import ExchangeBars from './ExchangeBars.svelte';
  import { t } from './text.ts';
  import { estimatedWords, exactWords, nameOf, timeOf } from './wording.ts';

  interface Props {
    open: OpenStudy;
    playback: MatchPlayback;
    race: RaceInView;
    /** A hint is telling the exchange, so it is only worked out here for a chain that is picked. */
    folded: boolean;
  }
  const { open, playback, race, folded }: Props = $props();
  const shown = $derived(
    folded && ![race.pointed, race.chosen].includes(race.shown?.exchange) ? undefined : race.shown
  );
  const names = $derived(sideNames(playback.chapter));
  let panel: HTMLElement | undefined = $state();

  /** What goes into a side's figures, and the chain that they leave out. */
  function factsOf(seat: Seat, { standing, due, exchanges }: Racer): string {
    const { rate, own, opponent } = race.situation!;
    const { credit, allClear, running } = seat ? opponent : own;
    const facts = [
      !running && standing > (exchanges[0]?.attack.links ?? 1) && t.holds(standing),
      waitingIn(due) && t.due(waitingIn(due)),
      !running && allClear && words.allClear,
      !running && credit && t.carried(credit),
      !running && rate !== DEFAULT_RATE && `${words.rate} ${rate}`
    ];
    return facts.filter(Boolean).join(' · ');
  }

  /** Branches, and shows the branch from the same instant to the end of the chain. */
  function play(seat: Seat, { placements, over }: Attack): void {
    const { instant } = playback;
    // The button goes with the answer that it belongs to.
    panel?.focus({ preventScroll: true });
    playback.seek(instant);
    open.run(playAtOnce(seat, placements));
    playback.seek(instant);
    playback.play(instant + over[1]);
    // On a phone the fields are above the panel.
    scrollTo(0, 0);
  }

  onDestroy(() => (race.pointed = race.chosen = undefined));
</script>

<div class="race stack" tabindex="-1" bind:this={panel}>
  {#if race.off}<p class="muted">{t.off[race.off]}</p>{/if}
  <SearchStatus search={race.query} />
  {#if race.racers}
    {#each SEATS as seat (seat)}
      {const racer = $derived(race.racers[seat])}
      <section aria-label={names[seat]}>
        <p><b>{names[seat]}</b> <small class="muted">{factsOf(seat, racer)}</small></p>
        {#each racer.exchanges as exchange (exchange.attack.kind)}
          {const { attack } = $derived(exchange)}
          <div
            class="chain"
            role="presentation"
            onpointerenter={() => (race.pointed = exchange)}
            onpointerleave={() => (race.pointed = undefined)}
            onfocusin={() => (race.pointed = exchange)}
            onfocusout={() => (race.pointed = undefined)}
          >
            <button
              class="figures"
              aria-pressed={shown?.exchange === exchange}
              onclick={() => (race.chosen = exchange)}
            >
              <span>{nameOf(attack, racer)}</span>
              <b>{t.links(attack.links)}</b>
              <b>{t.ojama(attack.ojama)}</b>
              <span>{t.seconds(timeOf(attack))}</span>
            </button>
            {#if attack.placements.length}
              {const label = $derived(t.play(names[seat], nameOf(attack, racer)))}
              <button class="icon" aria-label={label} title={label} onclick={() => play(seat, attack)}>
                <Play />
              </button>
            {/if}
          </div>
        {:else}
          <p class="muted">{t.nothing}</p>
        {/each}
      </section>
    {/each}
    {#if shown}
      {const { seat, exchange } = $derived(shown)}
      {const defender = $derived(race.racers[otherSeat(seat)])}
      <div class="exchange" data-testid="race-exchange">
        <p><span class="caption">{t.exact}</span> {exactWords(exchange, seat === race.seat, defender)}</p>
        <p>
          <span class="caption">{t.estimated}</span>
          {estimatedWords(exchange, seat === race.seat, defender)}
        </p>
        <ExchangeBars {exchange} names={[names[seat], names[otherSeat(seat)]]} />
      </div>
    {/if}
  {/if}
</div>

<style>
  .race {
    outline: none;
  }
  section,
  .exchange {
    display: grid;
    gap: 4px;
  }
  .exchange {
    gap: 8px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .caption {
    display: block;
  }
  .chain {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--control);
    gap: 4px;
  }
  .figures {
    display: grid;
    grid-template-columns: 1fr minmax(17%, auto) minmax(26%, auto) minmax(17%, auto);
    gap: 6px;
    padding: 0 8px;
    font-size: 0.92rem;
    font-weight: 500;
    text-align: right;
    white-space: nowrap;
  }
  .figures > :first-child {
    text-align: left;
    white-space: normal;
  }
</style>
