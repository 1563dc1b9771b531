<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { navigating } from '$app/state';
  import { isStandard } from '$lib/engine/size.ts';
  import type { StudyPage } from '$lib/platform/storage/recent.ts';
  import { isMatch } from '$lib/study/study.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import { marking } from '$lib/ui/app/marking.svelte.ts';
  import { showOpenStudy } from '$lib/ui/app/study-page.ts';
  import { openStudy as open } from '$lib/ui/app/workspace.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';

  interface Props {
    page: StudyPage;
    children: Snippet;
    /** Shows a result, whatever its chapter in view. */
    sheet?: Snippet;
    /** What a newcomer finds here, if not a blank study. */
    example?: () => ViewedStudy;
  }
  const { page, children, sheet, example }: Props = $props();
  showOpenStudy(
    untrack(() => page),
    untrack(() => example)
  );
</script>

<!-- A way of working on the open study. It is never given a chapter with the wrong number of sides, nor a size that it cannot play. -->
{#if sheet && open.study.result && marking.inEditor !== open.identity.id}
  {@render sheet()}
{:else if isMatch(open.chapter) === (page === 'match') && (page === 'editor' || isStandard(open.chapter.rules))}
  {@render children()}
{:else if !navigating.to}
  <Lazy load={() => import('./Crossroads.svelte')} props={{ open, page }} />
{/if}
