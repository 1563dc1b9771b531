<script lang="ts">
  import Down from '@lucide/svelte/icons/chevron-down';
  import Right from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    open: boolean;
    /** The gist of what is folded away. */
    gist?: string;
    children: Snippet;
  }
  let { name, open = $bindable(), gist, children }: Props = $props();
</script>

<!-- A part of a panel that is made only once it is unfolded. -->
<button aria-expanded={open} onclick={() => (open = !open)}>
  {#if open}<Down />{:else}<Right />{/if}{name}
  {#if gist && !open}<span class="grow one-line" data-testid="gist">{gist}</span>{/if}
</button>
{#if open}{@render children()}{/if}

<style>
  button {
    justify-content: start;
    gap: 4px;
    padding-left: 4px;
    white-space: nowrap;
  }
  span {
    font-weight: 500;
    text-align: right;
  }
</style>
