<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Grid } from '$lib/engine/grid.ts';
  import { words } from '$lib/ui/app/text.ts';
  import type { Reference, Target } from './references.ts';

  const {
    reference,
    grid,
    onpoint
  }: { reference: Reference; grid: Grid; onpoint: (target?: Target) => void } = $props();
  const cell = $derived(reference.target.cells?.[0]);
  let pointing = false;

  function point(): void {
    pointing = true;
    onpoint(reference.target);
  }

  function leave(): void {
    if (pointing) onpoint();
    pointing = false;
  }

  function press(event: MouseEvent & { currentTarget: HTMLElement }): void {
    // Safari does not focus a tapped button, and it is the loss of focus that puts the light out.
    event.currentTarget.focus();
    point();
  }

  onDestroy(leave);
</script>

<button
  type="button"
  data-keeps-focus
  title={cell === undefined ? undefined : words.cellAt(grid.columnOf(cell), grid.rowOf(cell))}
  onpointerenter={(event) => event.pointerType === 'mouse' && point()}
  onpointerleave={(event) => event.pointerType === 'mouse' && leave()}
  onclick={press}
  onfocus={point}
  onblur={leave}
>
  {reference.text}
</button>

<style>
  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0 6px;
    border-radius: 7px;
    background: var(--accent-soft);
    color: var(--accent);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
    cursor: help;
  }
  button:hover,
  button:focus {
    border-color: var(--accent);
  }
</style>
