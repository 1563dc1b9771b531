<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { StudyPage } from '$lib/platform/recent.ts';
  import { showOpenStudy } from '../common/study-page.ts';
  import { openStudy } from '../common/workspace.ts';
  import WithCharacters from '../rules/WithCharacters.svelte';

  const { page, children }: { page: StudyPage; children: Snippet } = $props();

  untrack(() => showOpenStudy(page));
</script>

<WithCharacters chapters={openStudy.chapters} {children} />
