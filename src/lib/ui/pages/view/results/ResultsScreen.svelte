<script lang="ts">
  import { titleOf, type Study } from '$lib/study/study.ts';
  import type { View } from '$lib/study/view.ts';
  import type { Work } from '$lib/training/tasks/make-result.ts';
  import { t } from '$lib/ui/parts/results/text.ts';
  import HandIn from './HandIn.svelte';
  import Returned from './Returned.svelte';

  const { study, work, onopen }: { study: Study; work: Work; onopen: (view: View) => void } = $props();
  let main: HTMLElement;
  // The button that led here is gone. An embed that has no focus leaves it with its host.
  $effect(() => void (document.hasFocus() && main.focus()));
</script>

<svelte:head><title>{t.results} · {titleOf(study) || 'Rensa Lab'}</title></svelte:head>
<main class="stack" tabindex="-1" bind:this={main}>
  {#if study.result}<Returned result={study} {onopen} />{:else}<HandIn guide={study} {work} {onopen} />{/if}
</main>

<style>
  main {
    max-width: 80rem;
    margin: auto;
    padding: 10px;
    outline: 0;
  }
</style>
