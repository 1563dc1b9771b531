<script lang="ts">
  import { HEIGHT, WIDTH, pointedAt } from '$lib/board/geometry.ts';
  import PairView from '$lib/board/PairView.svelte';
  import { ROWS } from '$lib/engine/field.ts';
  import type { Pair } from '$lib/engine/pair.ts';
  import type { HangingPair } from '$lib/state/play/hanging-pair.svelte.ts';

  const { aim, pair, rows, onplace }: { aim: HangingPair; pair: Pair; rows: number; onplace: () => void } =
    $props();
  let surface: SVGRectElement;
  let byMouse = false;

  const columnAt = (event: MouseEvent): number => pointedAt(surface.ownerSVGElement!, event).column;

  /** A mouse has pointed already, so its click places. A tap moves the pair, or turns it where it is. */
  function onclick(event: MouseEvent): void {
    if (byMouse) return onplace();
    const isThere = [aim.pose.column, aim.pointed].includes(columnAt(event));
    aim.point(columnAt(event));
    if (isThere) aim.turn(1);
  }

  function oncontextmenu(event: MouseEvent): void {
    event.preventDefault();
    aim.turn(1);
  }
</script>

<PairView {pair} pose={aim.pose} sunk={ROWS - rows} />
<!-- The keys and the buttons do all that a pointer does here. -->
<rect
  bind:this={surface}
  role="presentation"
  width={WIDTH}
  height={HEIGHT}
  onpointerdown={(event) => (byMouse = event.pointerType === 'mouse')}
  onpointermove={(event) => event.pointerType === 'mouse' && aim.point(columnAt(event))}
  {onclick}
  {oncontextmenu}
/>

<style>
  rect {
    fill: transparent;
    cursor: pointer;
    touch-action: manipulation;
  }
</style>
