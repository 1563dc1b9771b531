<script lang="ts">
  import type { Snippet } from 'svelte';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { titleOf } from '$lib/study/study.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { pageUrl, type PageName } from '$lib/ui/app/routes.ts';
  import UrlBox from './UrlBox.svelte';

  const { page, viewed, children }: { page: PageName; viewed: ViewedStudy; children?: Snippet } = $props();
  const written = $derived(writeUrl(viewed, pageUrl(page)));
</script>

{#if written.ok}
  <UrlBox url={written.value} title={titleOf(viewed.study) || 'Rensa Lab'} {children} />
{:else}
  <p class="note warn" role="alert">{problemText(written.error)}</p>
{/if}
