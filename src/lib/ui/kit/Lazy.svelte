<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { untilLoaded } from '$lib/platform/until-loaded.ts';
  import { kitText } from './text.ts';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
  let failed = $state(false);
</script>

<!-- A component that is fetched when it is first shown. -->
{#await untilLoaded(load, () => (failed = true))}
  {#if failed}<p class="note warn" role="alert">{kitText.loadFailed}</p>{/if}
{:then { default: Loaded }}
  <Loaded {...props} />
{/await}
