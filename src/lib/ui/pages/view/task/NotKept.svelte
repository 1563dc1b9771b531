<script lang="ts">
  import { storageHealth } from '$lib/platform/storage/web-storage.svelte.ts';
  import { t } from './text.ts';
</script>

<!-- An embed often has no storage, and no room to say so. -->
{#if storageHealth.failing && self === top}<p class="note warn">{t.notKept}</p>{/if}
