import type { Field } from '../engine/field.ts';
import { stands } from './fit.ts';
import { FORMS, type Form } from './forms.ts';
import { LAYOUTS, layoutsOf, type Layout } from './layouts.ts';

/** A base and its tail in a settled field. `order` gives the link of the main chain that pops each cell. */
export function findForms(field: Field, order: Map<number, number>): { base?: Layout; tail?: Layout } {
  const inChain = (layout: Layout): number => layout.groups.flat().filter((cell) => order.has(cell)).length;
  const found = LAYOUTS.filter((layout) => stands(field, layout)).sort(
    (a, b) => inChain(b) - inChain(a) || b.groups.length - a.groups.length
  );
  const base = found.find(({ form }) => form.kind === 'wall' || form.kind === 'run');
  const linkOf = (layout: Layout): number => order.get(layout.groups[0][0]) ?? NaN;

  const tail = found.find((layout) => {
    if (layout.form.kind === 'gtrTail') return base?.form === FORMS.gtr && base.mirrored === layout.mirrored;
    if (layout.form.kind !== 'tail') return false;
    if (!base) return true;
    // A tail may start on the base's last group, but shares no other.
    const earlier = base.groups.slice(0, base.links - 1).flat();
    return linkOf(layout) > linkOf(base) && !layout.groups.flat().some((cell) => earlier.includes(cell));
  });
  return { base, tail };
}

/** Those of a player's forms that stand in a settled field. A shape that is kept under two names has the first. */
export const findOwnForms = (field: Field, forms: readonly Form[]): Layout[] =>
  forms
    .filter((form) => form === forms.find(({ id }) => id === form.id))
    .flatMap((form) => layoutsOf(form).find((layout) => stands(field, layout)) ?? []);
