<script lang="ts">
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import StudyHeading from '$lib/ui/parts/share/StudyHeading.svelte';
  import { t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
</script>

<Page title={t.match} />
<StudyHeading {open} onedit={() => {}} />
