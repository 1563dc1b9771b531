<script lang="ts">
  import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
  import { PAINT } from './art.ts';

  interface Props {
    /** A field's letters. One path a colour keeps a long list of these cheap. */
    cells: string;
    grid?: Grid;
    /** How many are drawn, from the floor up. */
    rows?: number;
    ringed?: readonly number[];
  }
  const { cells, grid = STANDARD_GRID, rows: cropped, ringed = [] }: Props = $props();
  const { columns, columnOf, rowOf } = $derived(grid);
  const rows = $derived(cropped ?? grid.rows);
  const dots = (cell: string): string =>
    [...cells]
      .map((other, index) => (other === cell ? `M${columnOf(index)} ${rows + 1 - rowOf(index)}h0` : ''))
      .join('');
</script>

<svg
  viewBox="0.3 0.3 {columns + 0.4} {rows + 0.4}"
  preserveAspectRatio={grid === STANDARD_GRID ? undefined : 'xMidYMax'}
  aria-hidden="true"
>
  {#each new Set(cells) as cell (cell)}
    {#if cell !== '.'}
      <path d={dots(cell)} stroke={PAINT[cell as keyof typeof PAINT]?.body ?? '#8f99ad'} />
    {/if}
  {/each}
  {#each ringed as index (index)}<circle cx={columnOf(index)} cy={rows + 1 - rowOf(index)} r="0.5" />{/each}
</svg>

<style>
  svg {
    flex: none;
    height: 100%;
    border-radius: 5px;
    background: var(--well);
    stroke-linecap: round;
    stroke-width: 0.96;
  }
  circle {
    fill: none;
    stroke: #fff;
    stroke-width: 0.24;
  }
</style>
