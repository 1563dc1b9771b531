<script lang="ts">
  import Puyo from '$lib/board/Puyo.svelte';
  import { isPair, ojamaIn, type QueueItem } from '$lib/engine/pair.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { words } from '$lib/ui/app/text.ts';
  import PairIcon from '../play/PairIcon.svelte';
  import { t } from './text.ts';

  /** `due` is the index of the pair in hand. */
  const { queue, due }: { queue: readonly QueueItem[]; due: number } = $props();
  const MOST_SHOWN = 12;
  const first = $derived(Math.max(0, Math.min(due, queue.length - MOST_SHOWN)));
</script>

<div class="card">
  <span class="caption">
    {t.pairs}
    {queue.slice(0, due).filter(isPair).length} / {queue.filter(isPair).length}
  </span>
  <ol class="plain row" aria-label={t.pairs}>
    {#each queue.slice(first, first + MOST_SHOWN) as item, offset (first + offset)}
      <li class={{ used: first + offset < due }} aria-current={first + offset === due}>
        {#if isPair(item)}
          <PairIcon pair={item} upright size={narrow.current ? '26px' : '34px'} />
        {:else}
          <span title={item.ojama.join(' ')}>
            <Puyo cell="O" /><span class="unseen">{words.ojama}</span>{ojamaIn(item)}
          </span>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .card {
    padding: 4px 4px 8px;
    text-align: center;
  }
  /* A second row starts at the left and stands apart, or it would read as part of the pair above. */
  ol {
    width: fit-content;
    margin: auto;
    gap: 8px 2px;
  }
  li {
    padding: 3px;
    border-radius: 10px;
  }
  .used :global(svg) {
    opacity: 0.25;
  }
  [aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
