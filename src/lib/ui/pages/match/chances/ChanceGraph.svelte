<script lang="ts" module>
  /** An instant to point out, such as a turning point. `sign` is a character or two, and `label` says it in words. */
  export interface GraphMark {
    frame: number;
    sign: string;
    label: string;
  }
</script>

<script lang="ts">
  import { SEATS } from '$lib/engine/seat.ts';
  import { chanceAt, type Chance } from '$lib/state/match/chances.ts';
  import { SIDE_COLOURS } from '$lib/ui/parts/match/wording.ts';

  interface Props {
    chances: readonly Chance[];
    end: number;
    marks?: readonly GraphMark[];
  }
  const { chances, end, marks = [] }: Props = $props();
  const id = $props.id();
  const width = $derived(Math.max(1, end));

  const depthOf = (chance: number): number => Math.round(1000 * (1 - chance)) / 10;
  /** A round that is not over keeps its last figure to the end of the line. */
  const points = $derived(chances.length ? [...chances, { ...chances.at(-1)!, frame: width }] : []);
  const corners = $derived(points.map(({ frame, chance }) => `${frame} ${depthOf(chance)}`));
  const searched = $derived(
    points
      .map(
        ({ from }, nth) =>
          (nth && from !== 'glance' && points[nth - 1].from !== 'glance' ? 'L' : 'M') + corners[nth]
      )
      .join('')
  );
</script>

<!-- It lies between the two lanes, and the line leans to that of the side which is ahead. -->
<div class="graph" data-testid="chance-graph">
  <svg viewBox="0 0 {width} 100" preserveAspectRatio="none" aria-hidden="true">
    {#if points.length}
      {#each SEATS as seat (seat)}
        <clipPath id="{id}-{seat}"><rect y={50 * seat} {width} height="50" /></clipPath>
        <path
          class="lead"
          d="M{points[0].frame} 50L{corners.join('L')}V50z"
          fill={SIDE_COLOURS[seat]}
          clip-path="url(#{id}-{seat})"
        />
      {/each}
      <path class="line glanced" d="M{corners.join('L')}" />
      <path class="line" data-testid="searched" d={searched} />
    {/if}
    <path class="line even" d="M0 50H{width}" />
  </svg>
  {#each marks as { frame, sign, label }, order (order)}
    <b
      title={label}
      style:left="{(100 * frame) / width}%"
      style:top="{depthOf(chanceAt(chances, frame)?.chance ?? 0.5)}%"
    >
      {sign}
    </b>
  {/each}
</div>

<style>
  .graph {
    position: relative;
    height: var(--graph);
    background: #ffffff0f;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .lead {
    opacity: 0.45;
  }
  .line {
    fill: none;
    stroke: #fff;
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .glanced,
  .even {
    stroke-width: 1;
    stroke-opacity: 0.4;
  }
  b {
    position: absolute;
    z-index: 1;
    min-width: 16px;
    border-radius: 8px;
    background: #fff;
    box-shadow: 0 0 0 2px var(--well);
    color: var(--well);
    line-height: 16px;
    text-align: center;
    translate: -50% -50%;
  }
</style>
