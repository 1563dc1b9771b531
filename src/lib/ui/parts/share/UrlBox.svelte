<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import type { Snippet } from 'svelte';
  import CopyButton from './CopyButton.svelte';
  import QrCode from './QrCode.svelte';
  import { t } from './text.ts';

  const { url, title, children }: { url: string; title: string; children?: Snippet } = $props();

  // Closing the share sheet rejects, and is no failure.
  const share = (): Promise<void> => navigator.share({ title, url }).catch(() => {});
</script>

<input readonly value={url} aria-label={t.url} onfocus={(event) => event.currentTarget.select()} />
<div class="row">
  <CopyButton text={url} label={t.copyUrl} primary />
  {#if 'share' in navigator}<button onclick={share}><Share />{t.shareSheet}</button>{/if}
</div>
{@render children?.()}
<QrCode text={url} />
