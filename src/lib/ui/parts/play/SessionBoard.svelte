<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import PairView from '$lib/board/PairView.svelte';
  import type { Drawing, Letters } from '$lib/engine/mark.ts';
  import type { Controller } from '$lib/platform/input/controller.ts';
  import { sounds } from '$lib/platform/sound.ts';
  import ChainBoard from '../score/ChainBoard.svelte';
  import PointerSurface from './PointerSurface.svelte';
  import type { Session } from '$lib/state/play/session.svelte.ts';
  import { pairName, placementName } from './wording.ts';

  interface Props {
    session: Session;
    controller: Controller;
    /** Drawn with the ghost of the pair in hand. */
    marks?: Marks;
    drawings?: readonly Drawing[];
    letters?: Letters;
    sunk?: number;
    onpoint?: (column: number) => void;
    children?: Snippet;
  }
  const {
    session,
    controller,
    marks,
    drawings,
    letters,
    sunk,
    onpoint = (column) => session.pointAt(column),
    children
  }: Props = $props();

  const { player, pair, pose, forecast } = $derived(session);
  const ghosts = $derived([...(marks?.ghosts ?? []), ...(forecast.ghosts ?? [])]);
  const glow = $derived([...(marks?.glow ?? []), ...(forecast.glow ?? [])]);

  $effect(() => {
    const scene = player.scene;
    if (scene?.popping) untrack(() => sounds.link(scene.link!.number));
  });
  onDestroy(() => player.stop());
</script>

<PointerSurface {controller} {pose} pairKey={session.node} {onpoint}>
  <ChainBoard
    {player}
    start={session.landed}
    end={session.position.field}
    marks={session.atRest ? { ...marks, ghosts, glow } : {}}
    {drawings}
    {letters}
    headroom
  >
    {#if session.atRest}
      {@render children?.()}
      {#if pair}{#key session.node}<PairView {pair} {pose} {sunk} />{/key}{/if}
    {/if}
  </ChainBoard>
</PointerSurface>
<p class="unseen" aria-live="polite">
  {#if pair && session.atRest}{pairName(pair)}: {placementName(pose)}{/if}
</p>
