<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { standings, type Attempt } from '$lib/training/progress.ts';
  import { trainPath } from '../paths.ts';
  import { t as trainText } from '../text.ts';
  import Diagram from './Diagram.svelte';
  import { t } from './text.ts';

  interface Card extends Pick<Attempt, 'kind' | 'item'> {
    title: string;
    field: Field;
    /** Shown until there is a best time. */
    help?: string;
  }
  const { cards }: { cards: Card[] } = $props();

  function lineOf({ kind, item, help }: Card): string | undefined {
    const best = standings(progress.attempts, kind).get(item)?.best;
    if (!best) return help;
    const time = trainText.seconds(best.seconds);
    return t.best(best.moves ? t.record(best.moves, best.splits ?? 0, time) : time);
  }
</script>

<ul class="plain">
  {#each cards as card (card.item)}
    {const line = $derived(lineOf(card))}
    <li>
      <a class="button" href={trainPath({ [card.kind]: card.kind === 'tail' ? '' : card.item })}>
        <span aria-hidden="true"><Diagram field={card.field} label={card.title} /></span>
        <span class="grow">
          <b>{card.title}</b>{#if line}<span class="line muted">{line}</span>{/if}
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
