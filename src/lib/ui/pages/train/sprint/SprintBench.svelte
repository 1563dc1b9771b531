<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Pause from '@lucide/svelte/icons/pause';
  import Retry from '@lucide/svelte/icons/rotate-ccw';
  import Skip from '@lucide/svelte/icons/skip-forward';
  import { onMount, untrack } from 'svelte';
  import { aspectOf } from '$lib/board/geometry.ts';
  import type { Pair } from '$lib/engine/pair.ts';
  import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
  import { BUTTONS } from '$lib/game/input.ts';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { SprintRace } from '$lib/state/training/sprint-race.svelte.ts';
  import { hundredths, timeOf } from '$lib/training/sprint/sprint.ts';
  import { timeSpent } from '$lib/training/sprint/time-spent.ts';
  import KeyList from '$lib/ui/app/KeyList.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import BoardBanner from '$lib/ui/parts/play/BoardBanner.svelte';
  import { playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import NextPairs from '$lib/ui/parts/play/NextPairs.svelte';
  import PadButtons from '$lib/ui/parts/play/PadButtons.svelte';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import { backTo } from '../paths.ts';
  import SprintCard from './SprintCard.svelte';
  import SprintField from './SprintField.svelte';
  import SprintLengths from './SprintLengths.svelte';
  import { t } from './text.ts';
  import TimeSpent from './TimeSpent.svelte';

  const props: { links: number } = $props();
  const links = untrack(() => props.links);
  const race = new SprintRace(links, trainingServices);
  const { controller } = race;
  const { phase, sprint, ghost, ghostRun, ghostTime } = $derived(race);
  const back = $derived(backTo('lessons'));
  const keyHelp = $derived(playKeyHelp([...BUTTONS, 'pause', 'retry', 'deal']));
  const racing = $derived(phase !== 'waiting' && phase !== 'over');

  const spent = $derived(phase === 'over' ? timeSpent(links, race.run) : undefined);
  const ghostSpent = $derived(spent && ghostRun && timeSpent(links, ghostRun));
  const isBeaten = $derived(spent && sprint.end!.ending === 'won' && timeOf(sprint) < (ghostTime ?? 0));
  const bestName = $derived(isBeaten ? t.oldBest : t.best);
  let shown = $derived((spent?.length ?? 0) - 1);
  const isLastShown = $derived(shown + 1 === spent?.length);

  /** As text, which stays equal from frame to frame where a new array would not. */
  const next = $derived.by(() => {
    const { setup, position, falling } = sprint.player;
    const from = spent ? shown + 1 : position.next + (falling ? 1 : 0);
    return pairsFrom(setup, from, VISIBLE_PAIRS - 1).join();
  });
  const clock = $derived(hundredths(spent ? timeOf(sprint) : Math.min(sprint.frame, timeOf(sprint))) / 100);

  onMount(() => connectDevices([controller]));
  onMount(() => () => race.pause());
</script>

{#snippet keys()}
  {#if !narrow.current}<KeyList keys={keyHelp} />{/if}
{/snippet}

<svelte:window onblur={() => race.pause()} onpagehide={() => race.pause()} />
<Page title={t.title} hasHeading midGame={racing} {keyHelp} />
<div class={['bench', { racing, over: spent }]} style:--aspect={aspectOf(true)}>
  <div class="head">
    <a class="button quiet icon" href={back.href} aria-label={back.label} title={back.label}><Back /></a>
    <h1 class="grow">{t.title}</h1>
    {#if racing}<b class="asked">{words.links(links)}</b>{:else}<SprintLengths {links} />{/if}
  </div>
  <div class="cabinet night">
    <div class="own">
      <SprintField
        name={t.you}
        player={sprint.player}
        controller={racing ? controller : undefined}
        pair={spent?.[shown]}
      />
      {#if phase === 'ready'}
        <BoardBanner title={t.ready} low />
      {:else if phase === 'paused'}
        <BoardBanner title={t.paused}>
          <button class="primary" onclick={() => race.resume()} {@attach focus}>{t.resume}</button>
          <button onclick={() => race.reset()}>{t.giveUp}</button>
        </BoardBanner>
      {/if}
    </div>
    <div class="middle">
      <NextPairs pairs={next.split(',') as Pair[]} />
      <p class="clock" role="timer" aria-label={t.time}>{clock.toFixed(sprint.end ? 2 : 1)}</p>
    </div>
    <div class="ghost">
      {#if ghost}
        <SprintField
          name={bestName}
          player={ghost.player}
          pair={ghostSpent?.at(isLastShown ? -1 : Math.min(shown, ghostSpent.length - 1))}
          figure={(hundredths(ghostTime!) / 100).toFixed(2)}
        />
      {:else}
        <p class="muted">{t.noGhost}</p>
      {/if}
    </div>
  </div>
  {#if racing}
    <div class="card stack aim"><b>{t.aim(links)}</b>{@render keys()}</div>
    <div class="controls night">
      <div class="even">
        <ActionButton
          {controller}
          action="pause"
          icon={sprint.end ? Skip : Pause}
          label={sprint.end && t.skip}
          disabled={phase === 'paused'}
        />
        <ActionButton {controller} action="retry" icon={Retry} />
      </div>
      <PadButtons atFoot {controller} />
    </div>
  {:else}
    <SprintCard {race}>
      {#if spent}<TimeSpent
          pairs={spent}
          best={ghostSpent}
          {bestName}
          bind:shown
        />{:else}{@render keys()}{/if}
    </SprintCard>
  {/if}
</div>

<style>
  .bench {
    --middle: 7rem;
    --panel: 27rem;
    --board: min(
      (min(100svh, 1080px) - var(--header) - 40px - 2.2rem) * var(--aspect),
      (100vw - var(--middle) - var(--panel) - 48px) / 2
    );
    display: grid;
    grid-template: 'cabinet head' auto 'cabinet card' minmax(0, 1fr) 'cabinet controls' auto / auto var(
        --panel
      );
    align-items: start;
    gap: 8px 12px;
    width: fit-content;
    margin: 12px auto 0;
  }
  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 2px;
  }
  h1 {
    color: var(--accent);
    font-size: 1.25rem;
    font-weight: 900;
    line-height: 1.1;
    word-break: keep-all;
  }
  .asked {
    display: none;
  }
  .cabinet {
    display: grid;
    grid-area: cabinet;
    grid-template: 'own middle ghost' / var(--board) var(--middle) var(--board);
    padding: 8px;
    border-radius: 24px;
    background: var(--cabinet);
  }
  .own {
    position: relative;
    grid-area: own;
  }
  .middle {
    grid-area: middle;
    padding: 8px 0 0 4px;
  }
  .clock {
    height: 1.5em;
    color: var(--go);
    font-size: calc(var(--middle) * 0.27);
    font-weight: 900;
    text-align: center;
    contain: strict;
  }
  .ghost {
    display: grid;
    grid-area: ghost;
  }
  .ghost p {
    display: grid;
    align-content: center;
    margin: 12% 3% 18% 8%;
    padding: 6%;
    border: 2px dashed var(--rim);
    border-radius: var(--radius);
    text-align: center;
  }
  .bench > :global(.card) {
    grid-area: card;
  }
  .aim b {
    font-size: 1.2rem;
  }
  .controls {
    display: grid;
    grid-area: controls;
    gap: 6px;
    padding: 8px;
    border-radius: 20px;
    background: var(--cabinet);
  }
  @media (max-width: 899px), (max-height: 500px) {
    .bench {
      --middle: 62px;
      --panel: 292px;
      --next-size: 22px;
      --board: min(
        (100svh - var(--header) - 34px) * var(--aspect),
        (100vw - var(--middle) - var(--panel) - 20px) / 2
      );
      gap: 4px;
      margin-top: 4px;
    }
    h1 {
      font-size: 1rem;
    }
    .head {
      --control: 30px;
    }
    .cabinet,
    .controls {
      gap: 4px 0;
      padding: 4px;
      border-radius: 16px;
    }
    .controls {
      --control: 36px;
    }
    .middle :global(.caption) {
      letter-spacing: -0.08em;
      white-space: nowrap;
    }
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .bench {
      --board: min(
        max(100svh - var(--header) - var(--taken), 200px) * var(--aspect),
        (100vw - var(--middle) - 16px) / 2
      );
      --taken: 260px;
      grid-template: 'head' 'cabinet' 'card' 'controls' / minmax(0, 1fr);
      width: auto;
      padding: 0 4px;
    }
    .head {
      --control: 36px;
    }
    .over {
      --taken: 376px;
    }
    .cabinet {
      justify-content: center;
    }
    .racing {
      --board: min((100svh - var(--header) - 182px) * var(--aspect), (100vw - 16px) * 0.62);
      --middle: calc(var(--board) * 0.6);
      --next-size: 28px;
      grid-template-areas: 'head' 'cabinet' 'controls';
      grid-template-rows: none;
    }
    .racing .cabinet {
      grid-template: 'own middle' auto 'own ghost' 1fr / var(--board) var(--middle);
    }
    .racing .ghost {
      align-self: end;
    }
    .asked {
      display: block;
      padding-right: 8px;
    }
    .aim {
      display: none;
    }
  }
</style>
