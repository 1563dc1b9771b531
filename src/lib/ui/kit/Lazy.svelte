<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { kitText } from './text.ts';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
</script>

<!-- A component that is fetched when it is first shown. -->
{#await load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <p class="note warn" role="alert">{kitText.loadFailed}</p>
{/await}
