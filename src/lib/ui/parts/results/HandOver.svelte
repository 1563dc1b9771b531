<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { titleOf, type Study } from '$lib/study/study.ts';
  import { firstView } from '$lib/training/tasks/results.ts';
  import { saveStudyFile } from '../share/saving.ts';
  import { t as shareText } from '../share/text.ts';
  import UrlBox from '../share/UrlBox.svelte';
  import { t } from './text.ts';

  const { result, base }: { result: Study; base: string } = $props();
  const viewed = $derived({ study: result, view: firstView(result) });
  const written = $derived(writeUrl(viewed, base));
</script>

{#if written.ok}
  <UrlBox url={written.value} title={titleOf(result) || t.results} />
{:else}
  <p class="note warn" role="alert">{t.tooBig}</p>
  <button class="primary" onclick={() => saveStudyFile(viewed)}><Download />{shareText.saveFile}</button>
{/if}
