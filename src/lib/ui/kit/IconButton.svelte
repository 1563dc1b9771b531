<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes & { icon: Component; label: string };
  const { icon: Icon, label, class: classes, ...rest }: Props = $props();
</script>

<button type="button" class={['icon', classes]} aria-label={label} title={label} {...rest}><Icon /></button>
