<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { language } from '$lib/platform/i18n.ts';
  import type { Entry } from '$lib/platform/library/entry.ts';
  import IconButton from '$lib/ui/parts/common/IconButton.svelte';
  import { words } from '$lib/ui/parts/common/text.ts';
  import { duplicate, open, remove, titleOf } from '$lib/ui/parts/library/commands.ts';
  import { t } from '$lib/ui/parts/library/text.ts';

  const { entry, onrename, ontag }: { entry: Entry; onrename: () => void; ontag: (tag: string) => void } =
    $props();
  const facts = $derived([
    ...(entry.links ? [words.links(entry.links), words.points(entry.score)] : []),
    ...(entry.moves ? [t.moves(entry.moves)] : []),
    new Date(entry.updated).toLocaleDateString(language(), { dateStyle: 'medium' })
  ]);
</script>

<div class="card entry">
  <Thumbnail cells={entry.cells} />
  <button class="open" onclick={() => open(entry)}>
    <b>{titleOf(entry)}</b>
    <span class="muted">{facts.join(' · ')}</span>
  </button>
  <div class="tags">
    {#each entry.tags as tag, order (order)}<button onclick={() => ontag(tag)}>{tag}</button>{/each}
  </div>
  <div class="actions">
    <IconButton icon={Pencil} label={t.rename} class="quiet" onclick={onrename} />
    <IconButton icon={Copy} label={t.duplicate} class="quiet" onclick={() => duplicate(entry)} />
    <IconButton icon={Trash} label={t.delete} class="quiet" onclick={() => remove(entry)} />
  </div>
</div>

<style>
  .entry {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 48px minmax(0, 1fr) auto;
    gap: 0 12px;
    height: calc(100% - 8px);
    padding: 6px 6px 6px 8px;
  }
  .entry:hover {
    border-color: var(--accent);
  }
  .entry > :global(svg) {
    grid-row: span 2;
  }
  .open {
    display: block;
    grid-column: span 2;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
  }
  /* The whole card opens the study. */
  .open::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  b {
    display: block;
    overflow: hidden;
    margin-bottom: 3px;
    font-size: 1.08rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tags,
  .actions {
    display: flex;
    align-items: center;
  }
  .tags {
    gap: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .tags button {
    flex: none;
    min-height: 28px;
    border: 0;
    border-radius: 14px;
    background: var(--accent-soft);
  }
  .tags button,
  .actions {
    position: relative;
  }
</style>
