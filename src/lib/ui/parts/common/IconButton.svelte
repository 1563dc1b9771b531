<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const {
    icon: Icon,
    label,
    class: classes,
    ...rest
  }: { icon: Component; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class={['icon', classes]} aria-label={label} title={label} {...rest}><Icon /></button>
