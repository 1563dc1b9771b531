<script lang="ts">
  import type { Snippet } from 'svelte';
  import { narrow } from './screen.ts';

  interface Props {
    board: Snippet;
    /** Left of the board on a desktop, and the narrow strip beside it on a phone. */
    rail: Snippet;
    /** Under the board. */
    controls: Snippet;
    panel: Snippet;
    /** What the player must read first: above the board on a phone, and above the panel on a desktop. */
    brief?: Snippet;
    /** The board's height in rows: 14 where a pair is played. */
    rows?: number;
    /** The pixels that a phone keeps under the board. */
    reserve?: number;
  }
  const { board, rail, controls, panel, brief, rows = 13, reserve = 140 }: Props = $props();
  let briefHeight = $state(0);
</script>

{#if brief && narrow.current}<div class="brief" bind:offsetHeight={briefHeight}>{@render brief()}</div>{/if}
<div class="workbench" style:--shape={6.5 / (rows + 0.48)} style:--reserve="{reserve + briefHeight}px">
  <div class="rail stack">{@render rail()}</div>
  <div class="stage">{@render board()}</div>
  <div class="controls">{@render controls()}</div>
  <div class="panel stack">
    {#if !narrow.current}{@render brief?.()}{/if}{@render panel()}
  </div>
</div>

<style>
  .workbench {
    --board: max(190px, min((100dvh - var(--header) - 80px) * var(--shape), 100vw - 660px));
    display: grid;
    grid-template:
      'rail stage panel' auto
      'rail controls panel' minmax(0, 1fr)
      / minmax(220px, 264px) var(--board) minmax(350px, 560px);
    justify-content: center;
    gap: 8px 20px;
    height: calc(100dvh - var(--header));
    min-height: 480px;
    padding: 12px 16px;
  }
  .brief {
    max-width: 640px;
    margin: auto;
    padding: 6px 8px 0;
  }
  .rail {
    position: relative;
    grid-area: rail;
    overflow-y: auto;
  }
  .stage {
    position: relative;
    grid-area: stage;
  }
  .controls {
    grid-area: controls;
  }
  .panel {
    grid-area: panel;
    min-height: 0;
  }
  @media (max-width: 899px) {
    .workbench {
      --board: min(max(170px, (100svh - var(--header) - var(--reserve)) * var(--shape)), 100vw - 126px);
      grid-template:
        'stage rail' auto
        'controls controls' auto
        'panel panel' auto
        / var(--board) minmax(0, 1fr);
      gap: 6px 8px;
      max-width: 640px;
      height: auto;
      margin: auto;
      padding: 6px 8px 16px;
    }
    .rail {
      gap: 5px;
      overflow: visible;
    }
  }
</style>
