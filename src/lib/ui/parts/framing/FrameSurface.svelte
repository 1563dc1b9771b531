<script lang="ts">
  import { COLUMNS, VISIBLE_ROWS } from '$lib/engine/field.ts';
  import type { Frame } from '$lib/vision/picture/pixels.ts';
  import type { Shown } from './frames.ts';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    frames: readonly Frame[];
    /** The frame that dragging and the keys change. */
    chosen: number;
    onchange: (frame: Frame) => void;
  }
  const { picture, frames, chosen, onchange }: Props = $props();
  /** In screen pixels: how near a press takes hold of a corner, and how far a tap may slip. */
  const [GRIP, SLIP] = [14, 4];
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
  const corners = $derived.by(() => {
    const { p1, p2, p3, p4 } = DOMQuad.fromRect(frame);
    return [p1, p2, p3, p4];
  });

  function pointOf({ clientX, clientY }: PointerEvent): DOMPoint {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()!.inverse());
    return new DOMPoint(within(x, width), within(y, height));
  }

  function onpointerdown(event: PointerEvent): void {
    const pressed = pointOf(event);
    const held = corners.findIndex((corner) => apart(corner, pressed) < GRIP);
    drag = { anchor: held < 0 ? pressed : corners[(held + 2) % 4], pressed };
    svg.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    const point = pointOf(event);
    if (!drag || (drag.pressed && apart(drag.pressed, point) < SLIP)) return;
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
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (drag = undefined)}
  {onkeydown}
>
  <image href={url} {width} {height} />
  {#each frames.map(gridOf) as d, order (order)}
    <path class="under" {d} /><path class={{ other: order !== chosen }} {d} />
  {/each}
  <path class="corners" d={corners.map(({ x, y }) => `M${x} ${y}h0`).join('')} />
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
