<script lang="ts">
  import type { Component } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  interface Props {
    icon: Component;
    label: string;
    onclick: (event: MouseEvent) => unknown;
    class?: ClassValue;
    disabled?: boolean;
    'aria-expanded'?: boolean;
  }
  // Spreading the rest would bring Svelte's handling of every attribute into the first load.
  const { icon: Icon, label, onclick, class: classes, disabled, 'aria-expanded': expanded }: Props = $props();
</script>

<button
  type="button"
  class={['icon', classes]}
  aria-label={label}
  aria-expanded={expanded}
  title={label}
  {disabled}
  {onclick}
>
  <Icon />
</button>
