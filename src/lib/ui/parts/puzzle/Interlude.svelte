<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import Brief from './Brief.svelte';

  const { title, back, children }: ComponentProps<typeof Brief> = $props();
</script>

<!-- A screen with no board: a wait, an ending or a refusal. -->
<Page {title} hasHeading />
<div><Brief {title} {back}><div class="stack">{@render children()}</div></Brief></div>

<style>
  div:not(.stack) {
    max-width: 480px;
    margin: 12vh auto 0;
    padding: 8px;
  }
</style>
