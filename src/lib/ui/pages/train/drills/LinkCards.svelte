<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import Diagram from '$lib/ui/parts/figures/Diagram.svelte';

  const { cards }: { cards: { href: string; title: string; lines: string[]; field?: Field }[] } = $props();
</script>

<ul class="plain">
  {#each cards as { href, title, lines, field } (href)}
    <li>
      <a class="button" {href}>
        {#if field}<span aria-hidden="true"><Diagram {field} label={title} /></span>{/if}
        <span class="grow">
          <b>{title}</b>
          {#each lines as line (line)}<span class="line muted">{line}</span>{/each}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
  }
  li a {
    gap: 12px;
    width: 100%;
    height: 100%;
    padding: 8px;
    line-height: 1.35;
  }
  .line {
    display: block;
    margin-top: 4px;
  }
</style>
