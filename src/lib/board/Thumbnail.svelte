<script lang="ts">
  import { COLUMNS, ROWS, columnOf, rowOf } from '../engine/field.ts';
  import { PAINT } from './art.ts';

  /** `cells` is a field's letters. One path a colour keeps a long list of these cheap. */
  const { cells }: { cells: string } = $props();
  const dots = (cell: string): string =>
    [...cells]
      .map((other, index) => (other === cell ? `M${columnOf(index)} ${ROWS + 1 - rowOf(index)}h0` : ''))
      .join('');
</script>

<svg viewBox="0.3 0.3 {COLUMNS + 0.4} {ROWS + 0.4}" aria-hidden="true">
  {#each new Set(cells) as cell (cell)}
    {#if cell !== '.'}
      <path d={dots(cell)} stroke={PAINT[cell as keyof typeof PAINT]?.body ?? '#8f99ad'} />
    {/if}
  {/each}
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
</style>
