import type { Marks } from '$lib/board/marks.ts';
import { resolveChain } from '$lib/engine/chain.ts';
import { differences, type Field, type PlacedCell } from '$lib/engine/field.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import { TRAINING_RULES } from '$lib/training/rules.ts';

/** The link that each puyo pops in, a ring where the trigger goes, and the puyos that would add a link. */
export function orderOf(field: Field, fired: Field, wanted: readonly PlacedCell[] = []): Marks {
  const trigger = differences(field, fired).filter(
    ({ index }) => !wanted.some((puyo) => puyo.index === index)
  );
  return {
    labels: popOrder(resolveChain(fired, TRAINING_RULES)),
    slots: [
      ...trigger.map((puyo) => ({ ...puyo, label: 1 })),
      ...wanted.map((puyo) => ({ ...puyo, label: '+' }))
    ]
  };
}
