<script lang="ts">
  import { language } from '$lib/platform/language/i18n.ts';
  import { gtrGuide } from '$lib/study/gtr-guide/guide.ts';
  import type { Study } from '$lib/study/study.ts';

  const { onopen }: { onopen: (study: Study) => void } = $props();
  const guide = $derived(gtrGuide(language()));
</script>

<button onclick={() => onopen(guide)}>{guide.name}</button>

<style>
  button {
    grid-column: 1 / -1;
  }
</style>
