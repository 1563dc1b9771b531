<script lang="ts">
  import { ROWS } from '../engine/field.ts';
  import type { Pose } from '../engine/movement.ts';
  import type { Pair } from '../engine/pair.ts';
  import { CELL } from './geometry.ts';

  /** `sunk` is the part of a row that the pair has fallen below its pose. */
  const { pair, pose, sunk = 0 }: { pair: Pair; pose: Pose; sunk?: number } = $props();
  const CHILD = { up: [0, -CELL], right: [CELL, 0], down: [0, CELL], left: [-CELL, 0] };
  const [across, down] = $derived(CHILD[pose.direction]);
</script>

<g
  data-testid="pair"
  data-pose="{pose.column} {pose.direction}"
  transform="translate({(pose.column - 0.5) * CELL} {(ROWS - pose.row + 0.5 + sunk) * CELL})"
>
  <use class="child" href="#puyo-{pair[1]}0" style:transform="translate({across}px, {down}px)" />
  <circle r="50" />
  <use href="#puyo-{pair[0]}0" />
</g>

<style>
  circle {
    fill: var(--text);
  }
  @media (prefers-reduced-motion: no-preference) {
    .child {
      transition: transform 50ms ease-out;
    }
  }
</style>
