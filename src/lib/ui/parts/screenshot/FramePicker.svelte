<script lang="ts" module>
  export interface Shown {
    url: string;
    width: number;
    height: number;
  }
</script>

<script lang="ts">
  import { COLUMNS, VISIBLE_ROWS } from '$lib/engine/field.ts';
  import type { Frame } from '$lib/vision/picture/read-picture.ts';
  import { t } from './text.ts';

  let { picture, frame = $bindable() }: { picture: Shown; frame: Frame } = $props();
  const { url, width, height } = $derived(picture);
  let svg: SVGSVGElement;
  let start: DOMPoint | undefined;

  const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
  const grid = $derived(
    [
      ...Array.from(
        { length: COLUMNS + 1 },
        (_, line) => `M${frame.x + (line * frame.width) / COLUMNS} ${frame.y}v${frame.height}`
      ),
      ...Array.from(
        { length: VISIBLE_ROWS + 1 },
        (_, line) => `M${frame.x} ${frame.y + (line * frame.height) / VISIBLE_ROWS}h${frame.width}`
      )
    ].join('')
  );

  function pointOf({ clientX, clientY }: PointerEvent): DOMPoint {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()!.inverse());
    return new DOMPoint(within(x, width), within(y, height));
  }

  function onpointerdown(event: PointerEvent): void {
    start = pointOf(event);
    svg.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    if (!start) return;
    const { x, y } = pointOf(event);
    frame = {
      x: Math.min(x, start.x),
      y: Math.min(y, start.y),
      width: Math.abs(x - start.x),
      height: Math.abs(y - start.y)
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const [across, down] = way.map((sign) => sign * Math.max(1, height / 200));
    frame = event.shiftKey
      ? {
          ...frame,
          width: within(frame.width + across, width - frame.x),
          height: within(frame.height + down, height - frame.y)
        }
      : {
          ...frame,
          x: within(frame.x + across, width - frame.width),
          y: within(frame.y + down, height - frame.height)
        };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<svg
  bind:this={svg}
  viewBox="0 0 {width} {height}"
  role="application"
  aria-label={t.frameKeys}
  tabindex="0"
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (start = undefined)}
  {onkeydown}
>
  <image href={url} {width} {height} />
  <path class="under" d={grid} /><path d={grid} />
</svg>

<style>
  svg {
    max-height: calc(100dvh - 230px);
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
</style>
