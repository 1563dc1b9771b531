<script lang="ts">
  import type { Snippet } from 'svelte';

  const { pair, children }: { pair: Snippet; children: Snippet } = $props();
</script>

<!-- A picture beside the field that was read from it, together `--pair` wide, and the tools that correct the field. -->
<div class="check">
  <div class="pair">{@render pair()}</div>
  <div class="stack tools">{@render children()}</div>
</div>

<style>
  .check {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    width: var(--pair);
  }
  .tools {
    flex: 1 1 250px;
    gap: 6px;
  }
</style>
