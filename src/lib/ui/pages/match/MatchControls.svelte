<script lang="ts">
  import Hand from '@lucide/svelte/icons/pointer';
  import Undo from '@lucide/svelte/icons/step-back';
  import { SEATS } from '$lib/engine/seat.ts';
  import { pairDue } from '$lib/engine/play.ts';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { MatchSteering } from '$lib/state/match/match-steering.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import MatchTransport from '$lib/ui/parts/match/MatchTransport.svelte';
  import { SIDE_COLOURS, sideNames } from '$lib/ui/parts/match/wording.ts';
  import PadButtons from '$lib/ui/parts/play/PadButtons.svelte';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import { pairName, placementName, placementSign } from '$lib/ui/parts/play/wording.ts';
  import { t } from './text.ts';

  interface Props {
    playback: MatchPlayback;
    steering: MatchSteering;
    /** The fields are in use for something else. */
    disabled: boolean;
  }
  const { playback, steering, disabled }: Props = $props();
  const names = $derived(sideNames(playback.chapter));
  const { seat, pose, played } = $derived(steering);

  const hint = $derived.by(() => {
    if (!pose) return '';
    if (steering.tooLate) return t.tooLate;
    const move = played?.node.move;
    return move?.kind === 'pair' ? t.recorded(placementSign(move.placement)) : t.unrecorded;
  });
  const aim = $derived.by(() => {
    if (seat === undefined || !pose) return '';
    const { setup, position } = playback.match.sides[seat].player;
    return `${t.playingFor(names[seat])}. ${pairName(pairDue(setup, position)!)}: ${placementName(pose)}`;
  });
</script>

<div class={['controls', { steering: seat !== undefined }]}>
  {#if seat === undefined}
    <div class="main"><MatchTransport {playback} /></div>
    {#each SEATS as one (one)}
      <button
        style:grid-area="for{one}"
        aria-label="{t.tryMove}: {names[one]}"
        title="{t.tryMove}: {names[one]} ({one + 1})"
        disabled={disabled || steering.appearance(one) === undefined}
        onclickcapture={ignoreSecondClick}
        onclick={() => steering.start(one)}
      >
        <Hand color={SIDE_COLOURS[one]} />{t.tryMove}
      </button>
    {/each}
  {:else}
    <div class="main"><PadButtons controller={steering.controller} /></div>
    <div class="prompt">
      <p class="grow">
        <b class="one-line" style:color={SIDE_COLOURS[seat]}>{t.playingFor(names[seat])}</b>
        <span class="one-line" title={hint} role="status">{hint}</span>
      </p>
      <IconButton
        icon={Undo}
        label={playText.actions.undo}
        disabled={!steering.canTakeBack}
        onclick={() => steering.takeBack()}
      />
      <button onclickcapture={ignoreSecondClick} onclick={() => steering.stop()}>{t.done}</button>
    </div>
  {/if}
  <p class="unseen" aria-live="polite">{aim}</p>
</div>

<style>
  .controls {
    display: grid;
    grid-template: 'for0 main for1' var(--control) / minmax(0, 1fr) max(17rem, 7 * var(--control)) minmax(
        0,
        1fr
      );
    gap: 4px 8px;
  }
  .steering {
    grid-template: 'prompt main' var(--control) / minmax(0, 1fr) 14rem;
  }
  .main {
    grid-area: main;
  }
  .steering .main :global(button) {
    height: var(--control);
    border-radius: 10px;
  }
  button {
    gap: 4px;
    padding: 0 8px;
    font-size: max(12px, 0.92rem);
  }
  .prompt {
    display: flex;
    grid-area: prompt;
    align-items: center;
    gap: 4px;
    padding-left: 4px;
    line-height: 1.2;
  }
  [role='status'] {
    height: 1.2em;
    font-size: 12px;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .controls {
      grid-template: 'main main' var(--control) 'for0 for1' var(--control) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 4px;
    }
    .steering {
      grid-template-areas: 'main main' 'prompt prompt';
    }
  }
</style>
