import { resolveChain, type Chain } from '../engine/chain.ts';
import { COLOURS, type Colour, type Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { POP_SIZE } from '../engine/groups.ts';
import { isChoked, reachedColumns } from '../engine/movement.ts';
import type { Rules } from '../engine/rules.ts';
import {
  puyosOf,
  reachableChains,
  withAdded,
  type AddedPuyo,
  type MainChain
} from '../reading/main-chain.ts';
import { bytesAt, loadField } from './kernel/codec.ts';
import { KERNEL_CELLS, SearchError } from './kernel/limits.ts';
import type { Kernel } from './kernel/load-kernel.ts';

/** The best chain that was found within eight added puyos. */
export interface IntendedChain {
  chain: Chain;
  /** Dropped in this order, nothing pops before the last. */
  added: AddedPuyo[];
}

/** One width serves every caller, so that the editor, the coach and the review agree on a field. */
const BEAM_WIDTH = 120;

/** What chains that are still being built are compared by: the links, less a quarter for each puyo added. */
export const netLinks = ({ chain, added }: IntendedChain): number => chain.links.length - added.length / 4;

/** To be clearly longer than the main chain, a chain has this many more links, and this many more net links. */
const LEAD = { links: 2, net: 1 };

const netLinksToLead = (main?: MainChain): number =>
  (main?.chain.links.length ?? 0) - (main?.trigger?.count ?? 0) / 4 + LEAD.net;

export const isClearlyLonger = (intended: IntendedChain, main?: MainChain): boolean =>
  intended.chain.links.length >= (main?.chain.links.length ?? 0) + LEAD.links &&
  netLinks(intended) >= netLinksToLead(main);

export function intendedChain(kernel: Kernel, field: Field, rules: Rules): IntendedChain {
  if (rules.popSize !== POP_SIZE) throw new SearchError('popSize');
  loadField(kernel, field);
  const count = kernel.intend(BEAM_WIDTH);
  const added = Array.from(bytesAt(kernel, kernel.ADDED.value).subarray(0, count), (puyo) => ({
    column: puyo >> 3,
    colour: KERNEL_CELLS[puyo & 7] as Colour
  }));
  return { chain: resolveChain(withAdded(field, added).field, rules), added };
}

/** With fewer added puyos than links, over three quarters of what pops is on the field already. */
const isPlausible = ({ chain, added }: IntendedChain): boolean => added.length < chain.links.length;

function chainsWithOneKey(field: Field, rules: Rules): IntendedChain[] {
  const colours = COLOURS.filter((colour) => field.includes(colour));
  const keys = reachedColumns(field).flatMap((column) => colours.map((colour) => ({ column, colour })));
  return keys.flatMap((key) => {
    const grown = withAdded(field, [key]).field;
    const chains = isChoked(grown) ? [] : reachableChains(grown, rules);
    return chains.map(({ chain, trigger }) => ({ chain, added: [key, ...puyosOf(trigger)] }));
  });
}

/**
 * The intended chain as it is shown to a player. Eight free puyos make a chain of any heap, so one that is mostly
 * added gives way to the best with a single key puyo, if there is any.
 */
export function plausibleChain(kernel: Kernel, field: Field, rules: Rules): IntendedChain {
  const found = intendedChain(kernel, field, rules);
  if (isPlausible(found)) return found;
  const [nearest] = chainsWithOneKey(settle(field).field, rules)
    .filter(isPlausible)
    .sort((a, b) => netLinks(b) - netLinks(a));
  return nearest ?? { chain: resolveChain(field, rules), added: [] };
}
