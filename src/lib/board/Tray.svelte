<script lang="ts">
  import type { TrayValue } from '../engine/scoring/ojama.ts';
  import { TRAY_ART } from './tray-art.ts';

  const { symbols }: { symbols: readonly TrayValue[] } = $props();
</script>

<span class="tray" aria-hidden="true">
  {#each symbols as value, order (order)}
    {const [d, fill, stroke] = $derived(TRAY_ART[value])}
    <svg viewBox="0 0 20 20" data-value={value}><path {d} {fill} {stroke} stroke-linejoin="round" /></svg>
  {/each}
</span>

<style>
  .tray {
    display: inline-flex;
    min-width: 0;
    vertical-align: middle;
  }
  svg {
    width: 1.4em;
    min-width: 0;
    height: 1.4em;
  }
</style>
