<script lang="ts">
  import type { Component } from 'svelte';

  const {
    href,
    icon: Icon,
    title,
    note,
    wide
  }: { href: string; icon: Component; title: string; note?: string; wide?: boolean } = $props();
</script>

<li class={{ wide }}>
  <a class="button card" {href}>
    <span class="badge"><Icon /></span>
    <span class="grow">
      <b>{title}</b>
      {#if note}<small class="muted">{note}</small>{/if}
    </span>
  </a>
</li>

<style>
  li {
    container-type: inline-size;
  }
  .wide {
    grid-column: 1 / -1;
  }
  a {
    gap: 8px;
    width: 100%;
    height: 100%;
    padding: 8px;
  }
  a:hover {
    border-color: var(--accent);
  }
  .badge {
    display: flex;
    padding: 7px;
    border-radius: 10px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  /* Beside its icon, a Japanese title would break in the middle of a word. */
  @container (max-width: 160px) {
    .badge {
      display: none;
    }
  }
  small {
    display: block;
    font-weight: 600;
  }
</style>
