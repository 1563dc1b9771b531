<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, good, children }: { title: string; good?: boolean; children?: Snippet } = $props();
</script>

<div class="card stack" role="status">
  <b class={{ good }}>{title}</b>
  {@render children?.()}
</div>

<style>
  div {
    position: absolute;
    top: 12%;
    right: 5%;
    left: 12%;
    gap: 6px;
    padding: 10px;
    box-shadow: 0 6px 24px #0005;
    text-align: center;
  }
  b {
    font-size: 1.15rem;
  }
  .good {
    color: var(--good);
  }
</style>
