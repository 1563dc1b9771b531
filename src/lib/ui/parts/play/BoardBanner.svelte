<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children?: Snippet;
  }
  const { title,  children }: Props = $props();
</script>

<div class="card stack night" role="status">
  <b>{title}</b>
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
  :global(.panel) > div {
    position: static;
    flex: none;
    flex-flow: row wrap;
    align-items: center;
    justify-content: center;
    box-shadow: none;
  }
  :global(.panel) > div > :global(:is(b, span:not([role='img']))) {
    width: 100%;
  }
  :global(.panel) > div > :global(button) {
    padding-inline: 8px;
    font-size: 0.9rem;
  }
  b {
    color: var(--go);
    font-size: 1.3rem;
    font-weight: 900;
    line-height: 1.15;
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
