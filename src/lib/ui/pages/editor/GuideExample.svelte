<script lang="ts">
  import { language } from '$lib/platform/language/i18n.ts';
  import { gtrGuide } from '$lib/study/gtr-guide/guide.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';

  const { onopen }: { onopen: (study: ViewedStudy) => void } = $props();
  const guide = $derived(gtrGuide(language()));
</script>

<button onclick={() => onopen(guide)}>{guide.study.title}</button>

<style>
  button {
    grid-column: span 3;
  }
</style>
