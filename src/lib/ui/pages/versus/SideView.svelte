<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import PairView from '$lib/board/PairView.svelte';
  import { pointsOf } from '$lib/engine/chain.ts';
  import { rowsOfField } from '$lib/engine/field.ts';
  import { foresee, pairDue } from '$lib/engine/play.ts';
  import { sunkRows } from '$lib/game/falling.ts';
  import type { Side } from '$lib/game/match.ts';
  import { linksToCome, sceneMilliseconds } from '$lib/game/scenes.ts';
  import { waitingIn } from '$lib/game/tray.ts';
  import type { Controller } from '$lib/platform/controller.ts';
  import { figure } from '$lib/platform/i18n.ts';
  import { words } from '$lib/ui/parts/common/text.ts';
  import PointerSurface from '$lib/ui/parts/play/PointerSurface.svelte';
  import TrayBar from './TrayBar.svelte';

  /** A side with no controller is the computer's. */
  const { name, side, controller }: { name: string; side: Side; controller?: Controller } = $props();

  // The side is new every frame. Each of these changes far less often, and only they reach the board.
  const { player, tray } = $derived(side);
  const { position, scenes, falling, setup } = $derived(player);
  const scene = $derived(scenes.at(0));
  const pose = $derived(falling?.pose);
  const pair = $derived(pairDue(setup, position)!);
  const sunk = $derived(sunkRows(falling));
  const field = $derived(scene?.field ?? position.field);
  const marks = $derived(controller && pose ? foresee(field, pair, pose) : undefined);
  const score = $derived(linksToCome(scenes).reduce((total, link) => total - pointsOf(link), position.score));
</script>

{#snippet board()}
  <Board
    {field}
    label="{name}: {rowsOfField(field).join(' ')}"
    popping={scene?.popping}
    falls={scene?.falls}
    duration={scene && sceneMilliseconds(scene)}
    {marks}
    headroom
  >
    {#if pose}{#key position.moves}<PairView {pair} {pose} {sunk} />{/key}{/if}
  </Board>
{/snippet}

<div class="side">
  <div class="tray"><TrayBar count={waitingIn(tray)} final={tray.final > 0} /></div>
  {#if controller}
    <PointerSurface {controller} column={pose?.column} onpoint={(column) => (controller.column = column)}>
      {@render board()}
    </PointerSurface>
  {:else}
    {@render board()}
  {/if}
  <p class="call" aria-live="polite">
    {#if scene?.link}<b>{words.links(scene.link.number)}</b>{:else if position.allClearHeld && !scene}<b>
        {words.allClear}
      </b>{/if}
  </p>
  <p class="score"><span>{name}</span> <b>{figure(score)}</b></p>
</div>

<style>
  .side {
    position: relative;
    contain: layout style;
  }
  .tray,
  .score {
    margin-left: 7%;
  }
  .call {
    position: absolute;
    top: 24%;
    right: 0;
    left: 7%;
    text-align: center;
    pointer-events: none;
  }
  .call b {
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.2em;
    white-space: nowrap;
  }
  .score {
    display: flex;
    justify-content: space-between;
    gap: 4px;
    font-size: 1.1em;
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
