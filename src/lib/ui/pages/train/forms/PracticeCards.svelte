<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import type { Attempt } from '$lib/training/progress/progress.ts';
  import LinkCards from '$lib/ui/parts/figures/LinkCards.svelte';
  import { trainPath } from '../paths.ts';
  import { bestLines } from './bests.ts';

  interface Card extends Pick<Attempt, 'kind' | 'item'> {
    title: string;
    field: Field;
  }
  const { cards }: { cards: Card[] } = $props();

  const pathOf = ({ kind, item }: Card): string => trainPath({ [kind]: item === 'tail' ? '' : item });
</script>

<LinkCards cards={cards.map((card) => ({ ...card, href: pathOf(card), lines: bestLines(card) }))} />
