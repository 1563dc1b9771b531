<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Over the field's lower half, to leave the upper in view. */
    low?: boolean;
    children?: Snippet;
  }
  const { title, low, children }: Props = $props();
</script>

<div class={['card stack night', { low }]} role="status">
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
  .low {
    top: auto;
    bottom: 6%;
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
