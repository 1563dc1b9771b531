<svelte:options namespace="svg" />

<script lang="ts">
  import type { Field } from '../engine/field.ts';
  import type { Grid } from '../engine/grid.ts';
  import { WELL_RADIUS } from './backdrop.ts';
  import { CELL, joinsAt, moveTo, wellSize } from './geometry.ts';
  import type { Marks } from './marks.ts';

  interface Props extends Pick<Marks, 'lit' | 'tiles'> {
    field: Field;
    grid: Grid;
    popping?: readonly number[];
    /** How many rows each falling puyo comes down, by the cell where it lands. */
    drops: ReadonlyMap<number, number>;
    duration: number;
    elapsed?: number;
    /** Something else draws those that are at rest. */
    onlyMoving: boolean;
  }
  const { field, grid, popping, drops, duration, elapsed, lit, tiles, onlyMoving }: Props = $props();

  const isFilled = (index: number): boolean => field[index] !== '.';
  const rests = (index: number): boolean => isFilled(index) && !drops.has(index) && !popping?.includes(index);
  const resting = $derived(onlyMoving ? [] : [...field.keys()].filter(rests));
  const longestDrop = $derived(Math.max(1, ...drops.values()));
  const { width, height } = $derived(wellSize(grid));
  const still = $derived(elapsed !== undefined);

  const spriteAt = (index: number): string =>
    field[index] + (tiles?.has(index) ? 0 : joinsAt(field, index, grid, drops));
  /** In a fixed order, since a <use> that changes places with another is built anew. */
  function alike<Key>(cells: readonly number[], keyOf: (index: number) => Key): [Key, number[]][] {
    const keys = cells.map(keyOf);
    return [...new Set(keys)].sort().map((key) => [key, cells.filter((_, order) => keys[order] === key)]);
  }
  const timing = (share: number): string =>
    `animation-duration: ${duration * share}ms; animation-delay: ${-(elapsed ?? 0)}ms`;
</script>

<!-- A <use> copies its sprite, which is slow. So each keeps its sprite, and moves to whichever cell needs one. -->
{#snippet puyos(cells: readonly number[])}
  {#each tiles ? cells.filter((index) => tiles.has(index)) : [] as index, order (order)}
    <rect
      x="-48"
      y="-48"
      width="96"
      height="96"
      rx="16"
      transform={moveTo(index, grid)}
      style:fill={tiles?.get(index)}
    />
  {/each}
  {#each alike(cells, spriteAt) as [sprite, places] (sprite)}
    {#each places as index, order (order)}
      <use href="#puyo-{sprite}" transform="{moveTo(index, grid)}{tiles?.has(index) ? ' scale(0.68)' : ''}" />
    {/each}
  {/each}
{/snippet}

{@render puyos(resting)}
<!-- Puyos that fall equally far share an animation, which each fall starts again unless it is held still. -->
{#key still || drops}
  {#each alike([...drops.keys()].filter(isFilled), (index) => drops.get(index)!) as [drop, cells] (drop)}
    <g class={['falls', { still }]} style="--rise: {-drop * CELL}px; {timing(Math.sqrt(drop / longestDrop))}">
      {@render puyos(cells)}
    </g>
  {/each}
{/key}
{#if lit}
  {const cells = $derived(lit.filter(rests))}
  <!-- One veil dims the field, and what is lit is drawn again over it. That is far quicker than to fade each puyo. -->
  <rect class="veil" {width} {height} rx={WELL_RADIUS} />
  {#each cells.filter((index) => !tiles?.has(index)) as index, order (order)}
    <circle class="halo" r="52" transform={moveTo(index, grid)} />
  {/each}
  {@render puyos(cells)}
{/if}
{#each popping?.filter(isFilled) ?? [] as index (index)}
  <g transform={moveTo(index, grid)}>
    <g class={['pops', { still }]} style={timing(1)}>
      <use href="#puyo-{spriteAt(index)}" /><circle class="flash" r="46" />
    </g>
  </g>
{/each}

<style>
  .veil {
    fill: var(--well);
    fill-opacity: 0.7;
  }
  .halo {
    fill: #ffffffd9;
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
    .still {
      animation-play-state: paused;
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
