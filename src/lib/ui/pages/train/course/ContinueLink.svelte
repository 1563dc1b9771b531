<script lang="ts">
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { nextStop, type Stop } from '$lib/training/course/course.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { courseText, stopPath, stopTitle } from './course-text.ts';
  import { trainPath } from '../paths.ts';
  import { t } from '../text.ts';

  const { left }: { left?: Stop } = $props();
  const next = $derived(nextStop(progress, left));
</script>

<a class="button primary" href={next ? stopPath(next) : trainPath({ tab: 'forms' })} {@attach focus}>
  {next ? courseText.continueTo(stopTitle(next)) : t.onToForms}
</a>
