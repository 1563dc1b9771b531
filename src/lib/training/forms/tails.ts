// What a finished base grows into: links after it are its tail, and links before it are its turn.
import { resolveChain } from '../../engine/chain.ts';
import { EMPTY_FIELD, withCells, type Colour, type Field } from '../../engine/field.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { Random } from '../../engine/random.ts';
import { TRAINING_RULES } from '../rules.ts';
import { SEED_COUNT, paletteOf } from '../../engine/sequence.ts';
import { FAMILIES } from '../../reading/families.ts';
import type { Form } from '../../reading/forms.ts';
import { layoutsToBuild, type Layout } from '../../reading/layouts.ts';
import { reachableChains, withTrigger, type Trigger } from '../../reading/main-chain.ts';
import { filledIn, planOn, popsInOrder } from './plans.ts';

export interface Growth {
  turn: number;
  tail: number;
  trigger: Trigger;
  /** The field with its trigger in. */
  fired: Field;
}

/** The longest chain through the base that at most `most` puyos set off. */
export function growthOf(field: Field, { groups, links }: Layout, most: number = 1): Growth | undefined {
  return reachableChains(field, TRAINING_RULES)
    .flatMap(({ chain, trigger }) => {
      const first = popOrder(chain).get(groups[0][0]);
      if (!first || trigger.count > most || !popsInOrder(chain, groups.slice(0, links), first)) return [];
      const turn = first - 1;
      return {
        turn,
        tail: chain.links.length - links - turn,
        trigger,
        fired: withTrigger(field, trigger).field
      };
    })
    .sort((a, b) => b.turn + b.tail - a.turn - a.tail)[0];
}

/** Whether the base and `tail` more links still run once its first link pops. Its trigger may be covered, as it is while a turn goes up. */
export function stillRuns(field: Field, layout: Layout, tail: number = 0): boolean {
  const [first, ...rest] = layout.groups.slice(0, layout.links);
  const opened = withCells(
    field,
    first.map((index) => ({ index, cell: '.' }))
  );
  const chain = resolveChain(opened, TRAINING_RULES);
  if (popsInOrder(chain, rest, 1) && chain.links.length >= rest.length + tail) return true;
  return (growthOf(field, layout, 3)?.tail ?? -1) >= tail;
}

const TAIL_FAMILIES = FAMILIES.filter(({ takesTail }) => takesTail);
/** What the tail drill deals. */
export const TAIL_FORMS: readonly Form[] = TAIL_FAMILIES.flatMap(({ forms }) => forms);

function dealtLayout(random: Random): Layout {
  const [{ forms }] = random.shuffled(TAIL_FAMILIES);
  return random.shuffled(layoutsToBuild(forms))[0];
}

/** The first seed, counting from `from`, that deals this form. */
export function seedWithTail({ id }: Form, from: number): number {
  let seed = from;
  while (dealtLayout(new Random(seed)).form.id !== id) seed = (seed + 1) % SEED_COUNT;
  return seed;
}

/** A finished base in the colours of a seed's pairs, with no tail yet. */
export function tailBase(seed: number): { field: Field; layout: Layout } {
  const random = new Random(seed);
  const palette = paletteOf(seed);
  const layout = dealtLayout(random);
  const anyColour = (): Colour => random.shuffled(palette)[0];
  for (;;) {
    const spares = layout.fillers.map((index) => ({ index, cell: anyColour() }));
    const field = filledIn(withCells(EMPTY_FIELD, spares), layout, layout.groups.map(anyColour));
    if (planOn(field, layout, palette) && growthOf(field, layout)?.tail === 0) return { field, layout };
  }
}
