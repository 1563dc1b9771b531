<script lang="ts">
  import { CELL } from '$lib/board/geometry.ts';
  import { COLUMN_NUMBERS, ROWS, VISIBLE_ROWS, heightOf, type Field } from '$lib/engine/field.ts';
  import type { MappedTrigger } from '$lib/search/coach/trigger-map.ts';

  /** `clearance` is the rows that are left free above each column, for ghosts. */
  const { field, triggers, clearance }: { field: Field; triggers: MappedTrigger[]; clearance: number } =
    $props();
  const MOST_IN_A_COLUMN = 3;
  const PITCH = 52;
  const PUYO_SEATS = [['28 24'], ['16 24', '40 24'], ['16 34', '40 34', '28 14']];

  // Once there is a chain, single pops would only crowd it.
  const shown = $derived(
    triggers.filter(({ links, count }) => links > 1 || (triggers[0].links === 1 && count === 1))
  );
</script>

{#each COLUMN_NUMBERS as column (column)}
  {const floor = $derived((ROWS - Math.min(heightOf(field, column) + clearance, VISIBLE_ROWS)) * CELL)}
  {#each shown
    .filter((trigger) => trigger.column === column)
    .slice(0, MOST_IN_A_COLUMN) as { colour, count, links, moves }, order (colour)}
    <g
      class={['chip', { now: moves, best: links === triggers[0].links }]}
      transform="translate({(column - 1) * CELL + 2} {floor - (order + 1) * PITCH})"
    >
      <rect width="96" height="48" rx="14" />
      {#each { length: count }, nth}
        <use
          href="#puyo-{colour}0"
          transform="translate({PUYO_SEATS[count - 1][nth]}) scale({count > 1 ? 0.25 : 0.38})"
        />
      {/each}
      <text x="73" y="25" style:font-size="max({links > 9 ? 31 : 37}px, var(--smallest-text))">{links}</text>
    </g>
  {/each}
{/each}

<style>
  .chip {
    opacity: 0.72;
    fill: var(--text);
  }
  .best {
    opacity: 1;
  }
  rect {
    fill: var(--card);
    stroke: var(--muted);
    stroke-width: 2;
  }
  .now {
    fill: var(--on-accent);
  }
  .now rect {
    fill: var(--accent);
    stroke: var(--accent);
  }
  text {
    font-weight: 700;
    letter-spacing: -2px;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
