<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import type { Snippet } from 'svelte';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { titleOf } from '$lib/study/study.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { pageUrl, type PageName } from '$lib/ui/app/routes.ts';
  import CopyButton from './CopyButton.svelte';
  import QrCode from './QrCode.svelte';
  import { t } from './text.ts';

  const { page, viewed, children }: { page: PageName; viewed: ViewedStudy; children?: Snippet } = $props();
  const written = $derived(writeUrl(viewed, pageUrl(page)));

  // Closing the share sheet rejects, and is no failure.
  const share = (url: string): Promise<void> =>
    navigator.share({ title: titleOf(viewed.study) || 'Rensa Lab', url }).catch(() => {});
</script>

{#if written.ok}
  {const url = $derived(written.value)}
  <input readonly value={url} aria-label={t.url} onfocus={(event) => event.currentTarget.select()} />
  <div class="row">
    <CopyButton text={url} label={t.copyUrl} primary />
    {#if 'share' in navigator}<button onclick={() => share(url)}><Share />{t.shareSheet}</button>{/if}
  </div>
  {@render children?.()}
  <QrCode text={url} />
{:else}
  <p class="note warn" role="alert">{problemText(written.error)}</p>
{/if}
