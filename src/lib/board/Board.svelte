<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COLUMN_NUMBERS, ROWS, indexAt, rowOf, type Field } from '../engine/field.ts';
  import type { Fall } from '../engine/gravity.ts';
  import BoardMarks from './BoardMarks.svelte';
  import { CELL, HEIGHT, WIDTH, joinsAt, moveTo } from './geometry.ts';
  import type { Marks } from './marks.ts';

  interface Props {
    field: Field;
    label: string;
    popping?: readonly number[];
    falls?: readonly Fall[];
    /** How long the pop or the fall takes, in milliseconds. */
    duration?: number;
    marks?: Marks;
    /** Leaves room for row 14. */
    headroom?: boolean;
    children?: Snippet;
  }
  const { field, label, popping, falls = [], duration = 0, marks = {}, headroom, children }: Props = $props();

  const rowNumbers = Array.from({ length: ROWS }, (_, index) => index + 1);
  const top = $derived(headroom ? CELL : 4);
  const drops = $derived(new Map(falls.map(({ from, to }) => [to, rowOf(from) - rowOf(to)])));
  const longestDrop = $derived(Math.max(1, ...drops.values()));
</script>

<svg class="board" viewBox="-46 {-top} {WIDTH + 50} {HEIGHT + top + 44}" role="img" aria-label={label}>
  <rect class="well" width={WIDTH} height={HEIGHT} rx="14" />
  {#each [1, 3, 5] as stripe (stripe)}
    <rect class="stripe" x={stripe * CELL} width={CELL} height={HEIGHT} rx={stripe === 5 ? 14 : 0} />
  {/each}
  <path class="grid" d={rowNumbers.slice(1, -1).reduce((d, row) => `${d}M0 ${row * CELL}H${WIDTH}`, '')} />
  <path class="choke" d="M-22-22L22 22M22-22L-22 22" transform={moveTo(indexAt(3, 12))} />
  <g class="numbers" aria-hidden="true">
    {#each rowNumbers as row (row)}<text x="-24" y={(ROWS - row + 0.6) * CELL}>{row}</text>{/each}
    {#each COLUMN_NUMBERS as column (column)}<text x={(column - 0.5) * CELL} y={HEIGHT + 36}>
        {column}
      </text>{/each}
  </g>
  {#each field as cell, index (index)}
    {#if cell !== '.'}
      {const drop = $derived(drops.get(index))}
      {const pops = $derived(popping?.includes(index))}
      <g transform={moveTo(index)} class={{ dim: marks.lit && !marks.lit.includes(index) }}>
        <g
          class={{ pops, falls: drop }}
          style:--rise={drop && `${-drop * CELL}px`}
          style:animation-duration={drop || pops
            ? `${duration * Math.sqrt(drop ? drop / longestDrop : 1)}ms`
            : null}
        >
          <use href="#puyo-{cell}{joinsAt(field, index, drops)}" />
          {#if pops}<circle class="flash" r="46" />{/if}
        </g>
      </g>
    {/if}
  {/each}
  <path class="hidden-row" d="M0 {CELL}V14Q0 0 14 0H{WIDTH - 14}q14 0 14 14V{CELL}Z" />
  <path class="ceiling" d="M0 {CELL}H{WIDTH}" />
  <BoardMarks {marks} />
  {@render children?.()}
</svg>

<style>
  .board {
    display: block;
    width: 100%;
    user-select: none;
  }
  .well {
    fill: var(--well);
  }
  .stripe {
    fill: var(--well-stripe);
  }
  .grid {
    stroke: var(--well-line);
    stroke-width: 2;
  }
  .choke {
    stroke: var(--danger);
    stroke-width: 10;
    stroke-linecap: round;
    opacity: 0.6;
  }
  .numbers {
    fill: var(--muted);
    font-size: 29px;
    text-anchor: middle;
  }
  .hidden-row {
    fill: var(--page);
    opacity: 0.55;
  }
  .ceiling {
    stroke: var(--muted);
    stroke-width: 3;
    stroke-dasharray: 12 10;
  }
  .dim {
    opacity: 0.22;
  }
  .flash {
    fill: #fff8;
  }
  @media (prefers-reduced-motion: no-preference) {
    .pops {
      animation: pop linear both;
    }

    .falls {
      animation: fall cubic-bezier(0.33, 0, 0.67, 0.33) both;
    }
  }
  /* Only transforms move: an animated opacity drops frames where there is no GPU. */
  @keyframes pop {
    16%,
    48% {
      transform: scale(0.88);
    }
    32%,
    64% {
      transform: scale(1);
    }
    78% {
      transform: scale(1.2);
    }
    100% {
      transform: scale(0.05);
    }
  }

  @keyframes fall {
    from {
      transform: translateY(var(--rise));
    }
  }
</style>
