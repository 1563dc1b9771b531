<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { onMount, untrack } from 'svelte';
  import type { Pair } from '$lib/engine/pair.ts';
  import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
  import { BUTTONS } from '$lib/game/input.ts';
  import { matchRate } from '$lib/game/match.ts';
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import { aspectOf } from '$lib/board/geometry.ts';
  import type { Seat } from '$lib/engine/seat.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { narrow, stacked } from '$lib/ui/kit/screen.ts';
  import { words } from '$lib/ui/app/text.ts';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import NextPairs from '$lib/ui/parts/play/NextPairs.svelte';
  import PadButtons from '$lib/ui/parts/play/PadButtons.svelte';
  import { playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
  import SideView from '$lib/ui/parts/match/SideView.svelte';
  import { namesIn } from '$lib/ui/parts/versus/names.ts';
  import PhaseBanner from './PhaseBanner.svelte';
  import RoundOver from './RoundOver.svelte';
  import { t } from './text.ts';

  const props: { live: LiveMatch } = $props();
  // An arena is for one match, and pauses that one as it goes.
  const live = untrack(() => props.live);
  const [own, other] = live.seats;
  const { match, controllers, wins } = $derived(live);
  const names = $derived(namesIn(live.record));

  /** As text, which stays equal from frame to frame where a new array would not. */
  function nextOf(seat: Seat): string {
    const { setup, position, falling } = match.sides[seat].player;
    return pairsFrom(setup, position.next + (falling ? 1 : 0), VISIBLE_PAIRS - 1).join();
  }
  const [ownNext, otherNext] = $derived([nextOf(own), nextOf(other)]);

  onMount(() => connectDevices(controllers));
  onMount(() => () => live.pause());
</script>

<svelte:window onblur={() => live.pause()} />
<Page title={t.versus} midGame keyHelp={playKeyHelp([...BUTTONS, 'pause'])} />
<div class="arena night" style:--aspect={aspectOf(true)}>
  <div class="own">
    <SideView name={names[own]} side={match.sides[own]} controller={controllers[0]} />
    <PhaseBanner {live} />
  </div>
  <div class="middle stack">
    {#if live.phase === 'roundOver'}<RoundOver {live} />{:else}
      <div class="even">
        <NextPairs pairs={ownNext.split(',') as Pair[]} />
        {#if !stacked.current}<NextPairs pairs={otherNext.split(',') as Pair[]} />{/if}
      </div>
      <dl class="card">
        <div>
          <dt class="caption">{t.time}</dt>
          <dd>{clockTime(match.frame / FRAMES_PER_SECOND)}</dd>
        </div>
        <div>
          <dt class="caption">{words.rate}</dt>
          <dd class={{ margin: matchRate(match) < match.rules.startRate }}>{matchRate(match)}</dd>
        </div>
        {#if !live.isPlayedOn}<div>
            <dt class="caption">{narrow.current ? t.wins : t.firstToN(live.firstTo)}</dt>
            <dd>{wins.join(' – ')}</dd>
          </div>{/if}
      </dl>
      <ActionButton
        controller={controllers[0]}
        action="pause"
        icon={Pause}
        disabled={live.phase !== 'playing'}
      />
    {/if}
  </div>
  <div class="other">
    {#if stacked.current && live.phase !== 'roundOver'}<NextPairs
        pairs={otherNext.split(',') as Pair[]}
      />{/if}
    <SideView name={names[other]} side={match.sides[other]} controller={controllers[1]} />
  </div>
  <div class="pad"><PadButtons atFoot controller={controllers[0]} /></div>
</div>

<style>
  .arena {
    --board: min((min(100dvh, 1080px) - var(--header) - 40px - 2.2rem) * var(--aspect), 50vw - 10rem - 24px);
    display: grid;
    grid-template: 'own middle other' 1fr 'own pad other' auto / var(--board) 18rem var(--board);
    gap: 8px;
    width: fit-content;
    margin: 12px auto 0;
    padding: 8px;
    border-radius: 24px;
    background: var(--cabinet);
    box-shadow:
      inset 0 2px #ffffff26,
      0 5px #1a1547;
  }
  .own {
    position: relative;
    grid-area: own;
  }
  .middle {
    grid-area: middle;
    padding-top: 8px;
  }
  .other {
    grid-area: other;
  }
  .pad {
    grid-area: pad;
  }
  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    white-space: nowrap;
  }
  dd {
    font-size: 1.5em;
    font-weight: 900;
  }
  .margin {
    color: var(--danger);
  }
  @media (max-width: 899px), (max-height: 500px) {
    .arena {
      --board: min((100svh - var(--header) - 34px) * var(--aspect), 50vw - 124px);
      grid-template-columns: var(--board) 228px var(--board);
      gap: 4px;
      margin-top: 4px;
      padding: 2px 4px 4px;
      border-radius: 16px;
      box-shadow: none;
    }
    .middle {
      --control: 36px;
      gap: 4px;
      padding-top: 4px;
    }
    dl {
      padding: 2px 6px;
    }
    dd {
      font-size: 1.1em;
      line-height: 1.2;
    }
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .arena {
      --board: min((100svh - var(--header) - 96px) * var(--aspect), 100vw - 126px);
      --next-size: 28px;
      grid-template: 'own middle' auto 'own other' 1fr 'pad pad' auto / var(--board) max(
          106px,
          var(--board) * 0.46
        );
    }
    .other {
      --next-size: 18px;
      align-self: end;
    }
    .other > :global(.next) {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 4px;
      margin-left: 6px;
      padding: 2px;
    }
    .other :global(.pairs) {
      width: 2em;
    }
  }
</style>
