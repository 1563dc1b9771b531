<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    back: { href: string; label: string };
    /** Beside the title. */
    aside?: Snippet;
    children: Snippet;
  }
  const { title, back, aside, children }: Props = $props();
</script>

<div class="card stack">
  <div class="head">
    <a class="button quiet icon" href={back.href} aria-label={back.label} title={back.label}><Back /></a>
    <h1 class="grow">{title}</h1>
    {@render aside?.()}
  </div>
  <div class="stack says" aria-live="polite">{@render children()}</div>
</div>

<style>
  .card {
    flex: none;
    gap: 4px;
    border-left: 5px solid var(--rim);
  }
  .head {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-left: -6px;
  }
  h1 {
    color: var(--accent);
    font-size: 1.45rem;
    font-weight: 900;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .says {
    gap: 4px;
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  @media (max-width: 899px) {
    .card {
      --control: 36px;
      gap: 0;
      padding: 0 8px 6px;
    }
    h1 {
      font-size: 1rem;
    }
    .says {
      gap: 0;
      font-size: 1rem;
      line-height: 1.35;
    }
  }
</style>
