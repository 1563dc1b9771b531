<script lang="ts">
  import { COLUMNS, VISIBLE_ROWS } from '$lib/engine/field.ts';
  import { takeSwipes } from '$lib/platform/input/swipes.ts';
  import type { Frame } from '$lib/vision/picture/pixels.ts';
  import type { Shown } from './frames.ts';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    frames: readonly Frame[];
    /** The frame that dragging and the keys change. Taking a corner chooses its frame. */
    chosen: number;
    onchange: (frame: Frame) => void;
  }
  let { picture, frames, chosen = $bindable(), onchange }: Props = $props();
  /** In screen pixels: how near a press takes hold of a corner, and how far a tap may slip. */
  const [GRIP, FINGER_GRIP, SLIP] = [14, 24, 4];
  const { url, width, height } = $derived(picture);
  const frame = $derived(frames[chosen]);
  let svg: SVGSVGElement;
  let drag: { anchor: DOMPoint; pressed?: DOMPoint } | undefined;

  const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
  const lines = (cells: number, line: (share: number) => string): string =>
    Array.from({ length: cells + 1 }, (_, at) => line(at / cells)).join('');
  const gridOf = ({ x, y, width, height }: Frame): string =>
    lines(COLUMNS, (share) => `M${x + share * width} ${y}v${height}`) +
    lines(VISIBLE_ROWS, (share) => `M${x} ${y + share * height}h${width}`);
  const apart = (a: DOMPoint, b: DOMPoint): number =>
    Math.hypot(a.x - b.x, a.y - b.y) * svg.getScreenCTM()!.a;

  /** Opposite corners are two places apart. */
  const corners = $derived(
    frames.flatMap((each, order) => {
      const { p1, p2, p3, p4 } = DOMQuad.fromRect(each);
      return [p1, p2, p3, p4].map((at, place, all) => ({ at, across: all[(place + 2) % 4], order }));
    })
  );

  function pointOf({ clientX, clientY }: PointerEvent): DOMPoint {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()!.inverse());
    return new DOMPoint(within(x, width), within(y, height));
  }

  function onpointerdown(event: PointerEvent): void {
    if (!event.isPrimary || event.button) return;
    const pressed = pointOf(event);
    const [nearest] = corners.toSorted((a, b) => apart(a.at, pressed) - apart(b.at, pressed));
    const isHeld = apart(nearest.at, pressed) < (event.pointerType === 'touch' ? FINGER_GRIP : GRIP);
    if (isHeld) chosen = nearest.order;
    drag = { anchor: isHeld ? nearest.across : pressed, pressed };
    svg.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    const point = pointOf(event);
    if (!drag || !event.isPrimary || (drag.pressed && apart(drag.pressed, point) < SLIP)) return;
    const { anchor } = drag;
    drag = { anchor };
    onchange({
      x: Math.min(point.x, anchor.x),
      y: Math.min(point.y, anchor.y),
      width: Math.abs(point.x - anchor.x),
      height: Math.abs(point.y - anchor.y)
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const [across, down] = way.map((sign) => sign * Math.max(1, height / 200));
    onchange(
      event.shiftKey
        ? {
            ...frame,
            width: within(frame.width + across, width - frame.x),
            height: within(frame.height + down, height - frame.y)
          }
        : {
            ...frame,
            x: within(frame.x + across, width - frame.width),
            y: within(frame.y + down, height - frame.height)
          }
    );
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<svg
  bind:this={svg}
  viewBox="0 0 {width} {height}"
  role="application"
  aria-label={t.keys}
  tabindex="0"
  {@attach takeSwipes()}
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={({ isPrimary }) => isPrimary && (drag = undefined)}
  {onkeydown}
>
  <image href={url} {width} {height} />
  {#each frames.map(gridOf) as d, order (order)}
    <path class="under" {d} /><path class={{ other: order !== chosen }} {d} />
  {/each}
  <path class="corners" d={corners.map(({ at }) => `M${at.x} ${at.y}h0`).join('')} />
</svg>

<style>
  svg {
    width: 100%;
    max-height: var(--tallest);
    min-height: 150px;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }
  path {
    stroke: var(--go);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .under {
    stroke: #000a;
    stroke-width: 3.5;
  }
  .other {
    stroke: #fff9;
  }
  .corners {
    stroke-width: 12;
    stroke-linecap: round;
  }
</style>
