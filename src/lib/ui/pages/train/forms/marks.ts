import type { Marks } from '$lib/board/marks.ts';
import { resolveChain } from '$lib/engine/chain.ts';
import type { Field } from '$lib/engine/field.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import type { Plan } from '$lib/training/forms.ts';

/** The cells that a plan still waits for. */
export function slotsOf(field: Field, { layout, colours, started }: Plan): Marks {
  const groups = layout.groups.flatMap((cells, group) =>
    cells.map((index) => ({ index, label: group + 1, cell: started[group] ? colours[group] : undefined }))
  );
  const fillers = layout.fillers.map((index) => ({ index, label: '＊' }));
  return { slots: [...groups, ...fillers].filter(({ index }) => field[index] === '.') };
}

/** The link that each puyo pops in, and a ring where the trigger goes. */
export function orderOf(field: Field, fired: Field): Marks {
  return {
    labels: popOrder(resolveChain(fired, DEFAULT_RULES)),
    slots: fired.flatMap((cell, index) => (cell === field[index] ? [] : [{ index, cell, label: 1 }]))
  };
}
