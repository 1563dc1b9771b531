<script lang="ts">
  import { writeUrl } from '$lib/formats/own/url.ts';
  import type { Problem } from '$lib/formats/result.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { gtrGuide } from '$lib/study/gtr-guide/guide.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { t } from './text.ts';

  const { problem }: { problem?: Problem } = $props();
  const guide = $derived(gtrGuide(language()));
  const url = $derived(writeUrl(guide, ''));
</script>

<main class="card stack">
  <h1 class="row"><img src="../icon.svg" alt="" width="32" height="32" /> Rensa Lab</h1>
  <p class={['note', { warn: problem }]} role="alert">{problem ? problemText(problem) : t.missing}</p>
  {#if url.ok}<a class="button primary" href={url.value}>{t.example}: {guide.study.title}</a>{/if}
</main>

<style>
  main {
    width: min(28rem, 100% - 16px);
    margin: 12vh auto 0;
  }
</style>
