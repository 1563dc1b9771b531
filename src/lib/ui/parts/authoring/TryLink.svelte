<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { newStudy } from '$lib/study/view.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { t } from './text.ts';

  const { chapter }: { chapter: Chapter } = $props();
  const url = $derived(writeUrl(newStudy([chapter]), pagePath('view')));
</script>

<!-- A new tab starts with no answers kept, and leaves this one its undo. -->
{#if url.ok}
  <a class="button primary" href={url.value} target="_blank" rel="noopener"><Play />{t.tryIt}</a>
{:else}
  <p class="note warn" role="alert">{problemText(url.error)}</p>
{/if}
