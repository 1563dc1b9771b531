<script lang="ts">
  import { openStandardCopy } from './resizing.ts';
  import { offText, t, type StandardFeature } from './size-text.ts';

  const { feature }: { feature: StandardFeature } = $props();
</script>

<p class="note row" data-testid="off">
  <span>{offText(feature)}</span>
  <button onclick={openStandardCopy}>{t.openCopy}</button>
</p>

<style>
  span {
    flex: 1 1 14em;
  }
  button {
    background: var(--card);
  }
</style>
