// What a position holds, and what each placement of its pair does. Each is worked out once, and only when asked for.
import { resolveChain } from '../../engine/chain.ts';
import { ROWS, columnOf, heightOf, type Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { POP_SIZE, findGroups } from '../../engine/groups.ts';
import { reachedColumns } from '../../engine/movement.ts';
import { placementIndex, type Placement } from '../../engine/pair.ts';
import { keyed } from '../../reading/key-puyos.ts';
import { mainChain, puyosOf, withAdded, type MainChain } from '../../reading/main-chain.ts';
import type { Sight } from '../coach/sight.ts';
import { intendedChain, type IntendedChain } from '../intended-chain.ts';
import { sharedKernel, type Kernel } from '../kernel/load-kernel.ts';
import { effectOf, type Effect } from './effect.ts';

/** A chain that is being built: its links, and the key puyos that it still needs apart from its trigger. */
export interface ChainSize {
  links: number;
  keys: number;
}

export const sizeOf = (field: Field, { chain, added }: IntendedChain): ChainSize => ({
  links: chain.links.length,
  keys: keyed(field, added, chain.rules)?.keys.length ?? 0
});

export const asIntended = ({ chain, trigger }: MainChain): IntendedChain => ({
  chain,
  added: trigger ? puyosOf(trigger) : []
});

const isReached = (field: Field, column: number): boolean =>
  heightOf(field, column) < ROWS && reachedColumns(field).includes(column);

/** The latest searches, oldest first. What one position's move leaves is the next position, so outlooks share them. */
const searched = new Map<string, IntendedChain>();
const MOST_KEPT = 400;

export class Outlook {
  /** With its field settled. */
  readonly sight: Sight;
  /** What a trigger alone fires before the move. */
  readonly main: MainChain;
  readonly #kernel: Kernel;
  readonly #effects: Effect[] = [];
  readonly #rulesKey: string;
  #intended?: IntendedChain;

  constructor(kernel: Kernel, seen: Sight) {
    this.#kernel = kernel;
    this.sight = { ...seen, field: settle(seen.field).field };
    this.main = mainChain(this.sight.field, seen.rules);
    this.#rulesKey = JSON.stringify(seen.rules);
  }

  /** What is being built before the move. */
  get intended(): IntendedChain {
    return (this.#intended ??= this.intendedIn(this.sight.field));
  }

  effectOf(placement: Placement): Effect {
    return (this.#effects[placementIndex(placement)] ??= effectOf(this.sight, placement));
  }

  /** The kernel knows one pop size. Under another, the main chain stands in. */
  intendedIn(field: Field): IntendedChain {
    const { rules } = this.sight;
    const key = field.join('') + this.#rulesKey;
    const found =
      searched.get(key) ??
      (rules.popSize === POP_SIZE
        ? intendedChain(this.#kernel, field, rules)
        : asIntended(mainChain(field, rules)));
    searched.set(key, found);
    if (searched.size > MOST_KEPT) searched.delete(searched.keys().next().value!);
    return found;
  }

  /** What the puyos that the intended chain needed, less any that the pair brought, set off on a field after the move. */
  carriedOn(field: Field, { halves }: Effect): IntendedChain | undefined {
    const { rules } = this.sight;
    const wanted = [...this.intended.added];
    for (const { index, cell } of halves) {
      const next = wanted.findIndex(({ column }) => column === columnOf(index));
      if (wanted[next]?.colour === cell) wanted.splice(next, 1);
    }
    let grown = field;
    for (const [nth, puyo] of wanted.entries()) {
      if (!isReached(grown, puyo.column)) return;
      grown = withAdded(grown, [puyo]).field;
      if (findGroups(grown, rules.popSize).length)
        return { chain: resolveChain(grown, rules), added: wanted.slice(0, nth + 1) };
    }
  }
}

let latest: { key: string; outlook: Outlook } | undefined;

/** The warnings and the hints for one position come as separate questions, and share their work through this. */
export async function outlookOf(sight: Sight): Promise<Outlook> {
  const kernel = await sharedKernel();
  const key = JSON.stringify([sight.field, sight.pairs, sight.rules, sight.ojama, sight.pairsLeft]);
  if (latest?.key !== key) latest = { key, outlook: new Outlook(kernel, sight) };
  return latest.outlook;
}
