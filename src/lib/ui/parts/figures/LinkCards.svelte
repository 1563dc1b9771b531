<script lang="ts" module>
  import type { ComponentProps, Snippet } from 'svelte';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import type { Field } from '$lib/engine/field.ts';
  import Diagram from './Diagram.svelte';

  export interface Card {
    href: string;
    title: string;
    lines: string[];
    field?: Field;
    /** Whole wells, where a diagram of the field would be too tall. */
    wells?: ComponentProps<typeof Thumbnail>[];
    /** Marks it as the one to do first, in these words. */
    lead?: string;
  }
</script>

<script lang="ts" generics="Item extends Card">
  /** `actions` are buttons in the corner of each card. */
  const { cards, actions }: { cards: Item[]; actions?: Snippet<[Item]> } = $props();
</script>

<ul class="plain">
  {#each cards as card (card.href)}
    {const { href, title, lines, field, wells, lead } = $derived(card)}
    <li>
      <a class={['button', { lead }]} {href}>
        {#if field}<span aria-hidden="true"><Diagram {field} label={title} /></span>{/if}
        {#if wells}<span class="wells">
            {#each wells as well, at (at)}<Thumbnail {...well} />{/each}
          </span>{/if}
        <span class="grow">
          <b>{title}</b>
          {#each lines as line (line)}<span class="line muted">{line}</span>{/each}
          {#if lead}<span class="button primary">{lead}</span>{/if}
        </span>
      </a>
      {#if actions}<div class="actions" role="group" aria-label={title}>{@render actions(card)}</div>{/if}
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
  li {
    position: relative;
    overflow-wrap: anywhere;
  }
  .actions {
    position: absolute;
    right: 2px;
    bottom: 2px;
    display: flex;
  }
  ul:has(.actions) {
    grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
  }
  li:has(.actions) .grow {
    padding-bottom: calc(var(--control) - 6px);
  }
  ul:has(.wells) {
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
  }
  .wells {
    display: flex;
    flex: none;
    gap: 3px;
    height: 8.5rem;
  }
  .lead {
    border-color: var(--accent);
  }
  .primary {
    width: fit-content;
    margin-top: 6px;
  }
  .line {
    display: block;
    margin-top: 4px;
  }
</style>
