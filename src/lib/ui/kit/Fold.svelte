<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** Stands beside the name while it is folded. */
    gist?: string;
    open: boolean;
    children: Snippet;
  }
  let { name, gist, open = $bindable(), children }: Props = $props();
</script>

<!-- A part of a panel that is made only once it is unfolded. -->
<details bind:open>
  <summary>
    <b>{name}</b>
    {#if !open}<span class="muted">{gist}</span>{/if}
  </summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    flex: none;
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
  }
  summary {
    padding: 8px 10px;
  }
  span {
    margin-left: 4px;
    font-weight: 400;
  }
  div {
    padding: 0 8px 8px;
  }
</style>
