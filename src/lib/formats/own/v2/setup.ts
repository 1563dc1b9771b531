import type { Goal } from '../../../engine/puzzle/goal.ts';
import type { Deal, QueueItem } from '../../../engine/pair.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import {
  COLOURLESS_GOALS,
  DEAL_COLOURS,
  GOAL_COLOURS,
  GOAL_KINDS,
  MAX_QUEUE,
  PAIRS,
  QUEUED_DROP,
  entryOf
} from './codes.ts';
import { readDrop, writeDrop } from './field.ts';
import type { RuleSet } from './rule-set.ts';

// What a field is played with: the rules, the pairs and the goal.

export function writeRules(out: BitWriter, rules: Rules): void {
  out.bits(rules.rate - 1, 10);
  if (out.flag(rules.matchSeconds !== null)) out.bits(rules.matchSeconds!, 10);
  out.flag(rules.allClearHeld);
  out.flag(rules.allClearPaid === 'atOnce');
  out.count(rules.carried);
}

export function readRules(input: BitReader): Omit<Rules, keyof RuleSet> {
  return {
    rate: input.bits(10) + 1,
    matchSeconds: input.flag() ? input.bits(10) : null,
    allClearHeld: input.flag(),
    allClearPaid: input.flag() ? 'atOnce' : 'nextChain',
    carried: input.count()
  };
}

export function writeQueue(out: BitWriter, queue: readonly QueueItem[]): void {
  out.count(queue.length, MAX_QUEUE);
  for (const item of queue) {
    if (typeof item === 'string') out.oneOf(PAIRS, item, 5);
    else {
      out.bits(QUEUED_DROP, 5);
      writeDrop(out, item);
    }
  }
}

export function readQueue(input: BitReader): QueueItem[] {
  return Array.from({ length: input.count(MAX_QUEUE) }, () => {
    const code = input.bits(5);
    return code === QUEUED_DROP ? readDrop(input) : entryOf(PAIRS, code);
  });
}

export function writeDeal(out: BitWriter, { seed, colours, skip = 0 }: Deal): void {
  out.bits(seed, 16);
  out.oneOf(DEAL_COLOURS, colours, 2);
  out.count(skip);
}

export function readDeal(input: BitReader): Deal {
  const deal = { seed: input.bits(16), colours: entryOf(DEAL_COLOURS, input.bits(2)) };
  const skip = input.count();
  return skip ? { ...deal, skip } : deal;
}

export function writeGoal(out: BitWriter, { kind, n = 1, compare, colour = 'all' }: Goal): void {
  out.oneOf(GOAL_KINDS, kind, 5);
  out.bits(n, 7);
  out.flag(compare === 'atLeast');
  out.oneOf(GOAL_COLOURS, colour, 4);
}

export function readGoal(input: BitReader): Goal {
  const kind = entryOf(GOAL_KINDS, input.bits(5));
  const n = input.bits(7);
  const compare = input.flag() ? 'atLeast' : 'exactly';
  const colour = entryOf(GOAL_COLOURS, input.bits(4));
  const goal: Goal = kind === 'clear' ? { kind } : { kind, n, compare };
  return COLOURLESS_GOALS.includes(kind) ? goal : { ...goal, colour };
}
