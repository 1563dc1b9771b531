<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { StudyPage } from '$lib/platform/storage/recent.ts';
  import { showOpenStudy } from '$lib/ui/app/study-page.ts';
  import { openStudy } from '$lib/ui/app/workspace.ts';
  import WithCharacters from '../rules/WithCharacters.svelte';

  const { page, children }: { page: StudyPage; children: Snippet } = $props();

  untrack(() => showOpenStudy(page));
</script>

<WithCharacters chapters={openStudy.chapters} {children} />
