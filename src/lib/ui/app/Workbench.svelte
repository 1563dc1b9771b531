<script lang="ts">
  import type { Snippet } from 'svelte';
  import { aspectOf, croppedAspect } from '$lib/board/geometry.ts';
  import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';
  import { stacked } from '../kit/screen.ts';

  interface Props {
    board: Snippet;
    /** The strip to the right of the field, in the same dark cabinet. */
    rail?: Snippet;
    /** Under the cabinet on an upright phone, and otherwise in the panel's column. */
    controls: Snippet;
    panel: Snippet;
    /** What the player must read first: above the cabinet on an upright phone, and otherwise above the controls. */
    brief?: Snippet;
    /** How a try ended. It takes the place of the controls, and on an upright phone the board makes room for it. */
    result?: Snippet;
    grid?: Grid;
    /** The board's height in rows: 14 where a pair is played. With fewer than 13, its top is cropped. */
    rows?: number;
    /** The pixels that an upright phone keeps under the cabinet. */
    reserve?: number;
    /** The rail's width on a desktop, in rem. */
    railWidth?: number;
  }
  const {
    board,
    rail,
    controls,
    panel,
    brief,
    result,
    grid = STANDARD_GRID,
    rows: given,
    reserve = 140,
    railWidth = 9.5
  }: Props = $props();
  let briefHeight = $state(0);
  let resultHeight = $state(0);
  /** The gaps of an upright phone's layout, in pixels. */
  const GAPS = 26;
  const rows = $derived(given ?? grid.rows);
  const cropped = $derived(rows < grid.rows);
  const below = $derived(result ? Math.max(reserve, resultHeight + GAPS) : reserve);
</script>

<div
  class={['workbench', { briefed: brief, cropped, railed: rail, resized: grid !== STANDARD_GRID }]}
  style:--aspect={cropped ? croppedAspect(rows, grid) : aspectOf(rows > grid.rows, grid)}
  style:--rows={rows}
  style:--reserve="{below + (stacked.current ? briefHeight : 0)}px"
  style:--rail="{railWidth}rem"
>
  {#if brief}<div class="brief" bind:offsetHeight={briefHeight}>{@render brief()}</div>{/if}
  <div class="cabinet night">
    <div class="stage">{@render board()}</div>
    {#if rail}<div class="rail stack">{@render rail()}</div>{/if}
  </div>
  <!-- Hidden and not removed, so that a button that is still held hears of its release. -->
  <div class={['controls', { away: result }]}>{@render controls()}</div>
  {#if result}<div class="ending" bind:offsetHeight={resultHeight}>{@render result()}</div>{/if}
  <div class="panel stack">{@render panel()}</div>
</div>

<style>
  .workbench {
    --gap: 12px;
    --inset: 8px;
    --widest: 40vw;
    --tall: calc(min(100dvh, 1080px) - var(--header) - 2 * var(--gap));
    --room: calc(var(--tall) - 2 * var(--inset));
    --board: min(var(--room) * var(--aspect), var(--widest));
    display: grid;
    grid-template:
      'cabinet panel' minmax(0, 1fr)
      'cabinet controls' auto
      / auto minmax(0, 38rem);
    justify-content: center;
    gap: calc(var(--gap) * 0.8) calc(var(--gap) * 1.8);
    height: calc(var(--tall) + 2 * var(--gap));
    padding: var(--gap);
  }
  .briefed {
    grid-template-areas: 'cabinet brief' 'cabinet controls' 'cabinet panel';
    grid-template-rows: minmax(0, max-content) max-content minmax(0, 1fr);
  }
  .cropped.railed {
    --widest: 31vw;
  }
  .brief {
    grid-area: brief;
    overflow-y: auto;
  }
  .cabinet {
    display: grid;
    grid-area: cabinet;
    grid-template-columns: var(--board) var(--rail);
    align-self: start;
    padding: var(--inset);
    border-radius: 24px;
    background: var(--cabinet);
    box-shadow:
      inset 0 2px #ffffff26,
      0 5px #1a1547;
  }
  .stage {
    position: relative;
    contain: layout style;
  }
  .rail {
    position: relative;
    gap: 8px;
    padding: 6px 4px 4px 2px;
    overflow-y: auto;
    contain: size;
    scrollbar-width: thin;
  }
  .controls,
  .ending {
    grid-area: controls;
  }
  .controls.away {
    display: none;
  }
  .workbench:not(.railed) .cabinet {
    grid-template-columns: var(--board);
    justify-content: center;
  }
  .cropped .stage {
    display: grid;
    align-content: end;
    min-height: calc(var(--board) / var(--aspect));
    overflow: clip;
    contain: size layout style;
    mask: linear-gradient(transparent, #000 4%);
  }
  .cropped .stage :global(.call) {
    translate: 0 calc((9.5 - var(--rows)) * 100px);
  }
  /* A cropped board may be shorter than the rail. */
  .cropped .rail {
    max-height: calc(var(--tall) - 2 * var(--inset));
    contain: inline-size;
  }
  /* So may a wide one. */
  .resized .rail {
    min-height: var(--room);
  }
  .resized .stage {
    align-self: center;
  }
  .panel {
    position: relative;
    grid-area: panel;
    min-height: 0;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .workbench {
      --gap: 5px;
      --inset: 2px;
    }
    .cabinet {
      grid-template-columns: var(--board) 116px;
      border-radius: 16px;
      box-shadow: inset 0 2px #ffffff26;
    }
    .rail {
      gap: 4px;
      padding: 4px 4px 4px 0;
    }
    .panel {
      gap: 6px;
      overflow-y: auto;
    }
    /* A result has the floor, and the task keeps only its title. */
    .workbench:has(> .ending) .brief :global(.says) {
      display: none;
    }
    .panel > :global(.note) {
      flex: none;
    }
  }
  /* A line that comes and goes stands above the buttons, so that they stay under the thumbs. */
  @media (max-height: 500px) and (orientation: landscape) {
    .resized {
      --widest: 30vw;
    }
    .controls {
      display: flex;
      flex-direction: column-reverse;
      gap: 2px;
    }
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .workbench {
      --room: calc(100svh - var(--header) - var(--reserve));
      --narrowest: 160px;
      --board: min(max(var(--narrowest), var(--room) * var(--aspect)), 100vw - var(--beside));
      --beside: 14px;
      grid-template: 'cabinet' auto 'controls' auto 'panel' auto / minmax(0, 1fr);
      gap: 6px;
      max-width: 640px;
      height: auto;
      margin: auto;
      padding-bottom: 64px;
    }
    .resized {
      --narrowest: calc(320px * var(--aspect));
    }
    .resized .rail {
      min-height: min(var(--room), 2 * (100vw - var(--beside)));
    }
    .railed {
      --beside: 126px;
    }
    .briefed {
      grid-template-areas: 'brief' 'cabinet' 'controls' 'panel';
    }
    .cabinet {
      grid-template-columns: var(--board) minmax(0, 1fr);
    }
    .panel {
      overflow: visible;
    }
  }
</style>
