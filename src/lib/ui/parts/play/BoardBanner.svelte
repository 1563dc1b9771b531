<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, good, children }: { title: string; good?: boolean; children?: Snippet } = $props();
</script>

<div class="card stack night" role="status">
  <b class={{ good }}>{title}</b>
  {@render children?.()}
</div>

<style>
  div {
    position: absolute;
    top: 12%;
    right: 6%;
    left: 11%;
    border: 2px solid var(--rim);
    gap: 6px;
    padding: 10px;
    box-shadow: 0 6px 24px #0005;
    text-align: center;
  }
  b {
    color: var(--go);
    font-size: 1.3rem;
    font-weight: 900;
    line-height: 1.15;
  }
  .good {
    color: var(--good);
  }
  @media (max-height: 500px) {
    div {
      right: 0;
      left: 0;
      padding: 6px;
    }
    b {
      font-size: 1.1rem;
    }
  }
</style>
