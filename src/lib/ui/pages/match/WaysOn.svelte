<script lang="ts">
  import Back from '@lucide/svelte/icons/corner-up-left';
  import Swords from '@lucide/svelte/icons/swords';
  import { t } from './text.ts';

  /** `onmainline` is given only in a branch. */
  const { onmainline, onplayon }: { onmainline?: () => void; onplayon: () => void } = $props();
</script>

<div class="ways">
  {#if onmainline}<button title={t.toMainLine} onclick={onmainline}><Back />{t.mainLine}</button>{/if}
  <button aria-label={t.playOnFromHere} title={t.playOnFromHere} onclick={onplayon}>
    <Swords />{t.playOn}
  </button>
</div>

<style>
  .ways {
    display: grid;
    gap: 4px;
    margin: 0 6% calc(2 * var(--caption-size));
  }
  .ways button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 4px 0;
    font-size: var(--caption-size);
    line-height: 1.1;
  }
</style>
