<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import type { Zoom } from '$lib/board/zoom.ts';
  import { clearedCells } from '$lib/engine/chain.ts';
  import { isEmptyField, type Field } from '$lib/engine/field.ts';
  import { STANDARD_GRID, gridOf, type Grid } from '$lib/engine/grid.ts';
  import type { Drawing, Letters } from '$lib/engine/mark.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import { formulaText } from './terms.ts';
  import { linkText } from './link-text.ts';

  interface Props {
    player: ChainPlayer;
    /** The field before the chain. */
    start: Field;
    end?: Field;
    /** That of the chain, if it is left out. */
    grid?: Grid;
    /** A standard field is always shown whole. */
    zoom?: Zoom;
    /** Drawn before and after the chain. A link shows only its own puyos. */
    marks?: Marks;
    /** What an author has drawn on the step in view. */
    drawings?: readonly Drawing[];
    letters?: Letters;
    headroom?: boolean;
    children?: Snippet;
  }
  const {
    player,
    start,
    end,
    grid: given,
    zoom,
    marks,
    drawings,
    letters,
    headroom,
    children
  }: Props = $props();

  const field = $derived(player.spot?.field ?? player.shown(start, end));
  const scene = $derived(player.lit || player.spot ? null : player.scene);
  const { link, chain, spot } = $derived(player);
  const grid = $derived(given ?? gridOf(chain.rules));
  const label = $derived(`${words.field}: ${grid.rowsOfField(field).join(' ')}`);
  const drawn = $derived.by(() => {
    if (scene) return {};
    if (spot) return { lit: spot.cells, glow: spot.cells, drawings: spot.field ? [] : drawings };
    if (link) return { lit: player.lit ?? clearedCells(link), cursor: marks?.cursor, drawings };
    return { drawings, ...marks };
  });
  const call = $derived.by(() => {
    if (spot) return undefined;
    const inView = scene ? scene.link : link;
    if (inView) return linkText.call(inView.number);
    return player.over && isEmptyField(field) ? words.allClear : undefined;
  });
</script>

{#if grid === STANDARD_GRID}
  <Board
    {field}
    {label}
    popping={scene?.popping}
    falls={scene?.falls}
    duration={player.duration}
    marks={drawn}
    {letters}
    {call}
    {headroom}
    {children}
  />
{:else}
  <Lazy
    load={() => import('$lib/board/canvas/CanvasBoard.svelte')}
    props={{
      field,
      grid,
      zoom,
      label,
      popping: scene?.popping,
      falls: scene?.falls,
      duration: player.duration,
      marks: drawn,
      letters,
      call,
      children
    }}
  />
{/if}
<p class="unseen" aria-live="polite" data-testid="announcement">
  {#if link}
    {linkText.announce(link.number, formulaText(link), link.ojama)}
    {#if chain.allClear && link.number === player.last}{words.allClear}{/if}
  {:else if player.over}
    {linkText.over(player.last)}
  {/if}
</p>
<div class="unseen" aria-live="polite">
  {#if drawings?.length}<Lazy
      load={() => import('../marks/MarksInWords.svelte')}
      props={{ drawings, grid }}
    />{/if}
</div>
