import type { Marks } from '$lib/board/marks.ts';
import { isColour, type Field } from '$lib/engine/field.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import { withTrigger, type MainChain } from '$lib/reading/main-chain.ts';
import type { Plan } from '$lib/training/forms/plans.ts';

/** The cells that a plan still waits for. */
export function slotsOf(field: Field, { layout, colours, started }: Plan): Marks {
  const groups = layout.groups.flatMap((cells, group) =>
    cells.map((index) => ({ index, label: group + 1, cell: started[group] ? colours[group] : undefined }))
  );
  const fillers = layout.fillers.map((index) => ({ index, label: '＊' }));
  return { slots: [...groups, ...fillers].filter(({ index }) => field[index] === '.') };
}

/** A chain's puyos numbered by link, and the cells that would set it off. */
export function chainMarks(field: Field, { chain, trigger }: MainChain): Marks {
  if (!trigger) return {};
  const slots = withTrigger(field, trigger).added.map((puyo) => ({ ...puyo, label: '+' }));
  return { labels: new Map([...popOrder(chain)].filter(([index]) => isColour(field[index]))), slots };
}
