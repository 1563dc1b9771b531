<script lang="ts">
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { titleOf } from '$lib/study/study.ts';
  import { t } from '$lib/ui/parts/results/text.ts';
  import HandIn from './HandIn.svelte';
  import Returned from './Returned.svelte';

  const { reader }: { reader: Reader } = $props();
  const { study } = $derived(reader.viewed);
  let main: HTMLElement;
  // The button that led here is gone. An embed that has no focus leaves it with its host.
  $effect(() => void (document.hasFocus() && main.focus()));
</script>

<svelte:head><title>{t.results} · {titleOf(study) || 'Rensa Lab'}</title></svelte:head>
<main class="stack" tabindex="-1" bind:this={main}>
  {#if study.result}<Returned result={study} onopen={(view) => reader.goTo(view)} />{:else}<HandIn
      {reader}
    />{/if}
</main>

<style>
  main {
    max-width: 80rem;
    margin: auto;
    padding: 10px;
    outline: 0;
  }
</style>
