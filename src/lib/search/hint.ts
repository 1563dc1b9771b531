import { resolveChain } from '../engine/chain.ts';
import type { Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { findGroups } from '../engine/groups.ts';
import { landPair, type Landing } from '../engine/landing.ts';
import { isChoked } from '../engine/movement.ts';
import type { Pair } from '../engine/pair.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { sharedKernel, type Kernel } from './load-kernel.ts';
import { suggest, type SuggestOptions, type Suggestion } from './suggest.ts';
import { bestLinks, triggersOf, type Trigger } from './triggers.ts';

const HINTS = 3;
const WORTH_FIRING = 3;

export type Reason =
  | { kind: 'chokes' | 'trims' | 'builds' }
  | { kind: 'fires' | 'readies' | 'covers'; links: number }
  | { kind: 'digs'; count: number }
  | { kind: 'extends' | 'keeps'; trigger: Trigger };

export interface Hint extends Suggestion {
  reason: Reason;
  /** The largest group that the pair becomes part of, or 1. */
  group: number;
}

function reasonFor(
  kernel: Kernel,
  field: Field,
  pairs: readonly Pair[],
  { placement, leadsTo }: Suggestion
): Reason {
  const landing = landPair(field, pairs[0], placement);
  const chain = resolveChain(landing.field, DEFAULT_RULES);
  const dug = chain.links.flatMap((link) => link.sides).length;
  if (isChoked(chain.field)) return { kind: 'chokes' };
  if (chain.links.length >= WORTH_FIRING) return { kind: 'fires', links: chain.links.length };
  if (leadsTo.links >= WORTH_FIRING && leadsTo.moves <= pairs.length)
    return { kind: 'readies', links: leadsTo.links };
  if (dug) return { kind: 'digs', count: dug };

  const before = bestLinks(kernel, field);
  const [trigger] = triggersOf(kernel, chain.field);
  const after = trigger?.links ?? 0;
  if (after > Math.max(before, 1)) return { kind: 'extends', trigger };
  if (chain.links.length) return { kind: 'trims' };
  if (before > 1) return after === before ? { kind: 'keeps', trigger } : { kind: 'covers', links: before };
  return { kind: 'builds' };
}

function groupJoined({ field, halves }: Landing): number {
  const joined = findGroups(field, 2).filter(({ cells }) =>
    halves.some(({ index }) => cells.includes(index))
  );
  return Math.max(1, ...joined.map(({ cells }) => cells.length));
}

export async function hints(
  painted: Field,
  pairs: readonly Pair[],
  options: SuggestOptions
): Promise<Hint[]> {
  const { field } = settle(painted);
  const best = (await suggest(field, pairs, options)).slice(0, HINTS);
  const kernel = await sharedKernel();
  return best.map((suggestion) => ({
    ...suggestion,
    reason: reasonFor(kernel, field, pairs, suggestion),
    group: groupJoined(landPair(field, pairs[0], suggestion.placement))
  }));
}
