<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { titleOf, type Study } from '$lib/study/study.ts';
  import { firstView } from '$lib/training/tasks/results.ts';
  import CopyButton from '../share/CopyButton.svelte';
  import { saveStudyFile } from '../share/saving.ts';
  import { t } from './text.ts';

  const { result, base }: { result: Study; base: string } = $props();
  const viewed = $derived({ study: result, view: firstView(result) });
  const written = $derived(writeUrl(viewed, base));

  // Closing the share sheet rejects, and is no failure.
  const share = (url: string): Promise<void> => navigator.share({ title: titleOf(result), url }).catch(() => {});
</script>

{#if written.ok}
  <input readonly value={written.value} aria-label={t.url} onfocus={(event) => event.currentTarget.select()} />
{:else}
  <p class="note warn" role="alert">{t.tooBig}</p>
{/if}
<div class="row">
  {#if written.ok}
    <CopyButton text={written.value} label={t.copyUrl} primary />
    {#if 'share' in navigator}
      <button onclick={() => share(written.value)}><Share />{t.shareSheet}</button>
    {/if}
  {/if}
  <button class={{ primary: !written.ok }} onclick={() => saveStudyFile(viewed)}><Download />{t.saveFile}</button>
</div>
