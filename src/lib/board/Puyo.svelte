<script lang="ts">
  import type { Cell } from '../engine/field.ts';

  const { cell, size = '1.25em' }: { cell: Cell; size?: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" style:width={size} style:height={size} aria-hidden="true">
  <use href="#puyo-{cell}0" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
