<script lang="ts">
  import Tray from '$lib/board/Tray.svelte';
  import { traySymbols } from '$lib/engine/scoring/ojama.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { t } from './text.ts';

  /** `final` is true when some of it falls after the next move. */
  const { count, final }: { count: number; final: boolean } = $props();
</script>

<div class={['night', { final, some: count }]} role="img" aria-label={t.waiting(count)}>
  <Tray symbols={traySymbols(count, 6)} />
  <b>{count ? figure(count) : ''}</b>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: var(--tray-height, 1.9em);
    padding: 0 4px;
    border-radius: 8px;
    background: var(--card);
  }
  .some {
    background: var(--warn-soft);
    color: var(--warn);
  }
  .final {
    color: var(--danger);
    box-shadow: inset 0 0 0 2px var(--danger);
  }
</style>
