<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import PairView from '$lib/board/PairView.svelte';
  import { rowsOfField } from '$lib/engine/field.ts';
  import { foresee, pairDue } from '$lib/engine/play.ts';
  import { sunkRows } from '$lib/game/falling.ts';
  import type { Contestant } from '$lib/game/match.ts';
  import { fieldInView, scoreInView } from '$lib/game/player.ts';
  import { FRAMES_PER_SECOND, sceneMilliseconds } from '$lib/game/scenes.ts';
  import { waitingIn } from '$lib/game/tray.ts';
  import type { Controller } from '$lib/platform/input/controller.ts';
  import Score from '$lib/ui/parts/figures/Score.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import PointerSurface from '$lib/ui/parts/play/PointerSurface.svelte';
  import TrayBar from '$lib/ui/parts/play/TrayBar.svelte';

  interface Props {
    name: string;
    side: Contestant;
    /** Of whoever is playing this side by hand. */
    controller?: Controller;
    /** For a pair that waits to be placed. */
    onpoint?: (column: number) => void;
    /** Pops and falls are drawn as they are at this very frame, and do not run on by themselves. */
    still?: boolean;
    Well?: ComponentProps<typeof Board>['Well'];
    marks?: Marks;
    /** Stands under the field in place of the score. */
    figure?: string;
    /** Wraps the board, as a surface to paint on does. */
    surface?: Snippet<[board: Snippet]>;
    /** Drawn on the field, under the pair. */
    children?: Snippet;
  }
  const { name, side, controller, onpoint, still, Well, marks, figure, surface, children }: Props = $props();

  // The side is new every frame. Each of these changes far less often, and only they reach the board.
  const { player, tray } = $derived(side);
  const { position, scenes, falling, setup } = $derived(player);
  const scene = $derived(scenes.at(0));
  const pose = $derived(falling?.pose);
  const pair = $derived(pairDue(setup, position)!);
  const sunk = $derived(sunkRows(falling));
  const field = $derived(fieldInView(player));
  const forecast = $derived(controller && pose ? foresee(field, pair, pose, player.setup.rules) : undefined);
  const score = $derived(scoreInView(player));
  const held = $derived(position.allClearHeld && !scene);
  const call = $derived(scene?.link && `${words.links(scene.link.number)}!`);
</script>

{#snippet board()}
  <Board
    {field}
    label="{name}: {rowsOfField(field).join(' ')}"
    popping={scene?.popping}
    falls={scene?.falls}
    duration={scene && sceneMilliseconds(scene)}
    elapsed={still && scene ? (player.sceneFrame * 1000) / FRAMES_PER_SECOND : undefined}
    marks={forecast ? { ...marks, ...forecast } : marks}
    {call}
    {Well}
    headroom
  >
    {@render children?.()}
    {#if pose}{#key position.moves}<PairView {pair} {pose} {sunk} />{/key}{/if}
  </Board>
{/snippet}

<div class="side">
  <div class="tray"><TrayBar count={waitingIn(tray)} final={tray.final > 0} /></div>
  {#if controller}
    <PointerSurface {controller} {pose} pairKey={position.moves} {onpoint}>
      {@render board()}
    </PointerSurface>
  {:else if surface}
    {@render surface(board)}
  {:else}
    {@render board()}
  {/if}
  <p class="unseen" aria-live="polite">{call}</p>
  <p class="held" aria-live="polite">
    {#if held}<b>{words.allClear}</b>{/if}
  </p>
  <p class="score">
    <span>{name}</span>
    {#if figure}<b>{figure}</b>{:else}<Score {score} />{/if}
  </p>
</div>

<style>
  .side {
    position: relative;
    container-type: inline-size;
    contain: layout style;
  }
  /* Above the field, as in the game. */
  .tray {
    position: absolute;
    top: 0;
    right: 3%;
    left: 8%;
    --tray-height: 13.5cqw;
    font-size: max(12px, 7cqw);
    pointer-events: none;
  }
  /* Under the well, where it hides no puyo. */
  .held {
    position: relative;
    margin: 0 3% 0 8%;
    font-size: max(12px, 6cqw);
    line-height: 1.1;
    pointer-events: none;
  }
  .held b {
    position: absolute;
    top: -7.5cqw;
    left: 50%;
    padding: 0 8px;
    translate: -50%;
    border-radius: 99px;
    background: var(--go);
    color: var(--on-go);
    white-space: nowrap;
  }
  .score {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4px;
    margin: 0 3% 0 8%;
    font-size: clamp(12px, 8cqw, 1.5rem);
    font-weight: 800;
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    font-size: max(12px, 0.75em);
    color: var(--side);
    text-overflow: ellipsis;
  }
</style>
