<script lang="ts">
  import type { Snippet } from 'svelte';
  import Victory from './Victory.svelte';

  interface Props {
    title: string;
    won?: boolean;
    grand?: boolean;
    /** Sentences, then buttons. */
    children?: Snippet;
  }
  const { title, won, grand, children }: Props = $props();
</script>

<!-- How a try ended. It stands beside or under the field that it speaks of, never over it. -->
<div class={['result card', { won }]} role="status">
  {#if won}<Victory {title} {grand} />{:else}<b>{title}</b>{/if}
  {@render children?.()}
</div>

<style>
  .result {
    --control: 3rem;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 6px;
    border: 2px solid var(--warn);
    font-size: 1.1rem;
    /* It takes the place of the buttons that play, where one more tap may be on its way. */
    animation: settle 400ms step-end;
  }
  .won {
    border-color: var(--go);
    text-align: center;
  }
  b {
    color: var(--warn);
    font-size: 1.3em;
    font-weight: 900;
    line-height: 1.15;
  }
  .result > :global(*) {
    flex: 1 1 100%;
    min-width: 0;
  }
  .result > :global(:is(button, .button)) {
    flex-basis: auto;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .result {
      --control: 40px;
      gap: 5px;
      padding: 6px;
      font-size: 0.95rem;
      line-height: 1.3;
    }
    b {
      font-size: 1.15em;
    }
  }
  @keyframes settle {
    from {
      pointer-events: none;
    }
  }
</style>
