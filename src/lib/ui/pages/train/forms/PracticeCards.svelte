<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { standings, type Attempt } from '$lib/training/progress/progress.ts';
  import LinkCards from '$lib/ui/parts/figures/LinkCards.svelte';
  import { trainPath } from '../paths.ts';
  import { t as trainText } from '../text.ts';
  import { t } from './text.ts';

  interface Card extends Pick<Attempt, 'kind' | 'item'> {
    title: string;
    field: Field;
  }
  const { cards }: { cards: Card[] } = $props();

  function linesOf({ kind, item }: Card): string[] {
    const best = standings(progress.attempts, kind).get(item)?.best;
    if (!best) return [];
    const time = trainText.seconds(best.seconds);
    return [t.best(best.moves ? t.record(best.moves, best.splits ?? 0, time) : time)];
  }

  const pathOf = ({ kind, item }: Card): string => trainPath({ [kind]: item === 'tail' ? '' : item });
</script>

<LinkCards cards={cards.map((card) => ({ ...card, href: pathOf(card), lines: linesOf(card) }))} />
