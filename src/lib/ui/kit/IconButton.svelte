<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  type Props = Pick<HTMLButtonAttributes, 'class' | 'title' | 'disabled' | 'aria-expanded' | 'onclick'> & {
    icon: Component;
    label: string;
  };
  const {
    icon: Icon,
    label,
    title,
    class: classes,
    disabled,
    'aria-expanded': expanded,
    onclick
  }: Props = $props();
</script>

<button
  type="button"
  class={['icon', classes]}
  aria-label={label}
  aria-expanded={expanded}
  title={title ?? label}
  {disabled}
  {onclick}
>
  <Icon />
</button>
