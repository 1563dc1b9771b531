<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { navigating } from '$app/state';
  import type { StudyPage } from '$lib/platform/storage/recent.ts';
  import { isMatch } from '$lib/study/study.ts';
  import { showOpenStudy } from '$lib/ui/app/study-page.ts';
  import { openStudy as open } from '$lib/ui/app/workspace.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';

  const { page, children }: { page: StudyPage; children: Snippet } = $props();
  showOpenStudy(untrack(() => page));
</script>

<!-- A way of working on the open study. It is never given a chapter with the wrong number of sides. -->
{#if isMatch(open.chapter) === (page === 'match')}
  {@render children()}
{:else if !navigating.to}
  <Lazy load={() => import('./Crossroads.svelte')} props={{ open, page }} />
{/if}
