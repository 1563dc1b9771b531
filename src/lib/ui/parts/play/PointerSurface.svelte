<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { pointedAt } from '$lib/board/geometry.ts';
  import { COLUMNS } from '$lib/engine/field.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import { SWIPE, type Controller } from '$lib/platform/input/controller.ts';
  import { leaveEntry } from '$lib/platform/input/hotkeys.ts';
  import { takeSwipes } from '$lib/platform/input/swipes.ts';

  interface Props {
    controller: Controller;
    /** Where the pair is now. */
    pose?: Placement;
    /** Changes with each new pair. */
    pairKey: number;
    /** For a pair that waits. One that falls follows the controller by itself. */
    onpoint?: (column: number) => void;
    /** Leaves swipes and the wheel to the page, which may be another site's around a frame. */
    scrolls?: boolean;
    children: Snippet;
  }
  const { controller, pose, pairKey, onpoint, scrolls, children }: Props = $props();

  const SWIPE_PIXELS = 44;
  const WHEEL_PAUSE = 120;
  let surface: HTMLElement;
  let hovered = 0;
  let lastWheel = 0;
  let touch: { y: number; column: number; turns: boolean; dropped: boolean } | undefined;

  const columnAt = (event: MouseEvent): number =>
    Math.min(Math.max(pointedAt(surface, event).column, 1), COLUMNS);

  function point(column: number): void {
    controller.column = column;
    onpoint?.(column);
  }

  const pair = $derived(pairKey);
  const direction = $derived(pose?.direction);
  $effect(() => {
    void pair;
    controller.release(SWIPE);
    controller.column = (controller.mouseLeads && hovered) || undefined;
  });
  // A new pair, or one that a wall has pushed aside as it turned, goes back under the pointer.
  $effect(() => {
    void [pair, direction];
    untrack(() => controller.column && onpoint?.(controller.column));
  });

  function onpointerdown(event: PointerEvent): void {
    if (leaveEntry()) return;
    const at = columnAt(event);
    surface.setPointerCapture(event.pointerId);
    controller.release(SWIPE);
    controller.mouseLeads = event.pointerType === 'mouse';
    if (!controller.mouseLeads) {
      // Beside a wall the pair may be as near to the finger as it can get.
      touch = {
        y: event.clientY,
        column: at,
        turns: at === pose?.column || at === controller.column,
        dropped: false
      };
      return point(at);
    }
    // A click drops where the ghost is, and never moves it first.
    if (event.button === 2) controller.tap('turnRight');
    else if (event.button === 0) controller.press('down', 'pointer');
  }

  function onpointermove(event: PointerEvent): void {
    const at = columnAt(event);
    if (!touch) {
      // A mouse that only trembles must not take the pair from the keys.
      if (event.pointerType !== 'mouse' || (at === hovered && Math.abs(event.movementX) <= 2)) return;
      controller.mouseLeads = true;
      hovered = at;
      point(at);
    } else if (event.clientY - touch.y > SWIPE_PIXELS && !touch.dropped) {
      Object.assign(touch, { dropped: true, turns: false });
      // A flick is over long before the pair is down, so the drop lasts until it lands or the next touch.
      controller.press('down', pose ? SWIPE : 'pointer');
    } else if (at !== touch.column && !touch.dropped) {
      Object.assign(touch, { column: at, y: event.clientY, turns: false });
      point(at);
    }
  }

  function end(): void {
    touch = undefined;
    controller.release('pointer');
  }
  // A press that ends a question takes the surface away before it is let go.
  onDestroy(() => {
    end();
    controller.release(SWIPE);
  });

  function onwheel(event: WheelEvent): void {
    if (scrolls || event.ctrlKey) return;
    event.preventDefault();
    if (event.timeStamp - lastWheel < WHEEL_PAUSE || !event.deltaY) return;
    lastWheel = event.timeStamp;
    controller.tap(event.deltaY > 0 ? 'turnRight' : 'turnLeft');
  }
</script>

<!-- The keys and the on-screen buttons do all that a pointer does here. -->
<div
  bind:this={surface}
  role="presentation"
  style:touch-action={scrolls ? 'manipulation' : 'none'}
  {@attach !scrolls && takeSwipes()}
  {onpointerdown}
  {onpointermove}
  {onwheel}
  onpointerup={() => touch?.turns && controller.tap('turnRight')}
  onpointerleave={() => {
    controller.mouseLeads = false;
    hovered = 0;
  }}
  onlostpointercapture={end}
  oncontextmenu={(event) => event.preventDefault()}
>
  {@render children()}
</div>

<style>
  div {
    cursor: pointer;
  }
</style>
