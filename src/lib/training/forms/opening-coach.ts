// The opening's questions for the coach, which run in the worker.
import { COLOURS, COLUMNS, EMPTY_FIELD, type Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { openingOf } from '../../engine/openings.ts';
import type { Direction, Pair, Placement } from '../../engine/pair.ts';
import { pairSequence } from '../../engine/sequence.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import type { Cost } from '../../search/account/costs.ts';
import { hints, type Hint } from '../../search/coach/hint.ts';
import { isSameDrop } from '../../search/coach/placements.ts';
import type { Reason } from '../../search/account/reasons.ts';
import type { SearchOptions } from '../../search/kernel/slices.ts';
import { weighPlacements, type SuggestOptions } from '../../search/coach/suggest.ts';
import { mirrorField } from '../../study/field-edits.ts';
import { bookMoves, fieldAfter, type Diagram } from './openings.ts';
import { TRAINING_RULES } from '../rules.ts';

const BOOK_MOVES = ['first', 'second'] as const;
const OPPOSITE: Record<Direction, Direction> = { up: 'up', down: 'down', left: 'right', right: 'left' };

export type Miss = {
  /** From 0. */
  move: number;
  /** What the move loses against the best one, the gravest first. */
  costs: Cost[];
  /** The best first. */
  good: Placement[];
} & ({ kind: 'first' | 'second' | 'allClear' } | { kind: 'coach'; /** For the best move. */ reason: Reason });

const mirrored = ({ column, direction }: Placement): Placement => ({
  column: COLUMNS + 1 - column,
  direction: OPPOSITE[direction]
});

/** A move is good if the coach holds it so here or in the mirror image, so that both sides are judged alike. */
async function coachOn(
  field: Field,
  pairs: Pair[],
  played: Placement,
  options: SuggestOptions
): Promise<Pick<Miss, 'good' | 'costs'> & { reason: Reason }> {
  const ask = (cells: Field): Promise<Hint[]> =>
    hints({ field: cells, pairs, rules: TRAINING_RULES }, { ...options, style: 'gtr' });
  const here = await ask(field);
  const goodThere = (await ask(mirrorField(field))).filter(({ asGood }) => asGood);
  const isGood = ({ asGood, placement }: Hint): boolean =>
    asGood || goodThere.some((other) => isSameDrop(pairs[0], placement, mirrored(other.placement)));
  return {
    reason: here[0].reason,
    good: here.filter(isGood).map(({ placement }) => placement),
    costs: here.find(({ placement }) => isSameDrop(pairs[0], placement, played))!.costs
  };
}

/** The first of the moves that is not a good one. */
export async function judgeOpening(
  { seed, placements }: { seed: number; placements: Placement[] },
  options: SuggestOptions = {}
): Promise<{ miss?: Miss }> {
  const dealt = pairSequence(seed);
  const opening = openingOf(dealt)!;
  let field = EMPTY_FIELD;
  for (const [move, played] of placements.entries()) {
    const pairs = dealt.slice(move, move + VISIBLE_PAIRS);
    const miss: Miss = BOOK_MOVES[move]
      ? {
          move,
          kind: opening === 'AAAA' ? 'allClear' : BOOK_MOVES[move],
          good: bookMoves(field, pairs, opening),
          costs: []
        }
      : { move, kind: 'coach', ...(await coachOn(field, pairs, played, options)) };
    if (!miss.good.some((placement) => isSameDrop(pairs[0], placement, played))) return { miss };
    field = fieldAfter(field, pairs[0], played);
  }
  return {};
}

/** The coach's move for every third pair in four colours. */
export async function thirdMoves(
  { field }: { field: Field },
  options: SearchOptions = {}
): Promise<Diagram[]> {
  const palette = COLOURS.slice(0, 4);
  const pairs = palette.flatMap((axis, nth) => palette.slice(nth).map((child): Pair => `${axis}${child}`));
  const diagrams: Diagram[] = [];
  for (const pair of pairs) {
    const [best] = await weighPlacements(field, [pair], { signal: options.signal, style: 'gtr' });
    diagrams.push(landPair(field, pair, best.placement));
    options.onProgress?.(diagrams.length / pairs.length);
  }
  return diagrams;
}
