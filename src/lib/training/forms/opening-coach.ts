// The opening's questions for the coach, which run in the worker.
import { COLOURS, COLUMNS, EMPTY_FIELD, isColour, type Colour, type Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { lettered, openingOf } from '../../engine/openings.ts';
import { coloursOf, type Direction, type Pair, type Placement } from '../../engine/pair.ts';
import { pairSequence } from '../../engine/sequence.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import type { Cost } from '../../search/account/costs.ts';
import { builtIn } from '../../search/coach/form-aim.ts';
import { hints, type Hint } from '../../search/coach/hint.ts';
import { distinctPlacements, isSameDrop } from '../../search/coach/placements.ts';
import type { Reason } from '../../search/account/reasons.ts';
import type { SearchOptions } from '../../search/kernel/slices.ts';
import { weighPlacements, type SuggestOptions } from '../../search/coach/suggest.ts';
import { mirrorField } from '../../study/edits/field-edits.ts';
import { bookMoves, fieldAfter, type Diagram } from './openings.ts';
import { TRAINING_RULES } from '../rules.ts';

const BOOK_MOVES = ['first', 'second'] as const;
const OPPOSITE: Record<Direction, Direction> = { up: 'up', down: 'down', left: 'right', right: 'left' };

/** How a move compares with the coach's first choice. */
interface Comparison {
  /** What it loses, the gravest first. */
  costs: Cost[];
  /** The GTR's puyos that stand after each of the two. */
  standing: { played: number; better: number };
  /** Its place among the `choices`, from 1. */
  rank: number;
  choices: number;
  /** For the first choice. Left out where it is just as true of the move. */
  reason?: Reason;
}

export type OpeningMiss = {
  /** From 0. */
  move: number;
  /** The best first. */
  good: Placement[];
} & ({ kind: 'first' | 'second' | 'allClear' } | ({ kind: 'coach' } & Comparison));

const mirrored = ({ column, direction }: Placement): Placement => ({
  column: COLUMNS + 1 - column,
  direction: OPPOSITE[direction]
});

/** The coach's answers so far, by lettered field and pair. There are a few dozen in all. */
const thirds = new Map<string, Placement>();

/**
 * The book's placements for a third pair: the coach's choice with no later pair in view. It is asked on the left and in
 * fixed colours, so that every colouring and both sides get one answer. Two new colours may be either way round.
 */
async function bookThirds(field: Field, pair: Pair, { signal }: SearchOptions): Promise<Placement[]> {
  const isRight = field[0] === '.';
  const onLeft = (cells: Field): Field => (isRight ? mirrorField(cells) : cells);
  const order = [...new Set([...onLeft(field).filter(isColour), ...coloursOf(pair)])];
  const fixed = (colour: Colour): Colour => COLOURS[order.indexOf(colour)];
  const asked = onLeft(field).map((cell) => (isColour(cell) ? fixed(cell) : cell));
  const third = coloursOf(pair).map(fixed).sort().join('') as Pair;
  const key = asked.join('') + third;
  if (!thirds.has(key))
    thirds.set(key, (await weighPlacements(asked, [third], { signal, style: 'gtr' }))[0].placement);
  const shape = lettered(landPair(asked, third, thirds.get(key)!).field.join(''));
  return distinctPlacements(field, pair).filter(
    (placement) => lettered(onLeft(landPair(field, pair, placement).field).join('')) === shape
  );
}

const claimOf = (reason: Reason): string => JSON.stringify({ ...reason, cells: undefined });

/** A move is good if the coach holds it so here or in the mirror image, so that both sides are judged alike. */
async function coachOn(
  field: Field,
  pairs: Pair[],
  played: Placement,
  inBook: Placement[],
  options: SuggestOptions
): Promise<Pick<OpeningMiss, 'good'> & Comparison> {
  const ask = (cells: Field): Promise<Hint[]> =>
    hints({ field: cells, pairs, rules: TRAINING_RULES }, { ...options, style: 'gtr' });
  const here = await ask(field);
  const goodThere = (await ask(mirrorField(field))).filter(({ asGood }) => asGood);
  const alsoGood = [...inBook, ...goodThere.map(({ placement }) => mirrored(placement))];
  const isGood = ({ asGood, placement }: Hint): boolean =>
    asGood || alsoGood.some((other) => isSameDrop(pairs[0], placement, other));
  const [best] = here;
  const own = here.find(({ placement }) => isSameDrop(pairs[0], placement, played))!;
  const standingAfter = ({ placement }: Hint): number =>
    builtIn(fieldAfter(field, pairs[0], placement), 'gtr').length;
  return {
    good: here.filter(isGood).map(({ placement }) => placement),
    costs: own.costs,
    standing: { played: standingAfter(own), better: standingAfter(best) },
    rank: here.indexOf(own) + 1,
    choices: here.length,
    reason: claimOf(best.reason) === claimOf(own.reason) ? undefined : best.reason
  };
}

/** The first of the moves that is not a good one. */
export async function judgeOpening(
  { seed, placements }: { seed: number; placements: Placement[] },
  options: SuggestOptions = {}
): Promise<{ miss?: OpeningMiss }> {
  const dealt = pairSequence(seed);
  const opening = openingOf(dealt)!;
  let field = EMPTY_FIELD;
  for (const [move, played] of placements.entries()) {
    const pairs = dealt.slice(move, move + VISIBLE_PAIRS);
    const isThird = move === BOOK_MOVES.length && opening !== 'AAAA';
    const inBook = isThird ? await bookThirds(field, pairs[0], options) : [];
    const isPlayed = (placement: Placement): boolean => isSameDrop(pairs[0], placement, played);
    if (!inBook.some(isPlayed)) {
      const miss: OpeningMiss = BOOK_MOVES[move]
        ? {
            move,
            kind: opening === 'AAAA' ? 'allClear' : BOOK_MOVES[move],
            good: bookMoves(field, pairs, opening)
          }
        : { move, kind: 'coach', ...(await coachOn(field, pairs, played, inBook, options)) };
      if (!miss.good.some(isPlayed)) return { miss };
    }
    field = fieldAfter(field, pairs[0], played);
  }
  return {};
}

/** The book's move for every third pair in four colours. */
export async function thirdMoves(
  { field }: { field: Field },
  options: SearchOptions = {}
): Promise<Diagram[]> {
  const palette = COLOURS.slice(0, 4);
  const pairs = palette.flatMap((axis, nth) => palette.slice(nth).map((child): Pair => `${axis}${child}`));
  const diagrams: Diagram[] = [];
  for (const pair of pairs) {
    const [placement] = await bookThirds(field, pair, options);
    diagrams.push(landPair(field, pair, placement));
    options.onProgress?.(diagrams.length / pairs.length);
  }
  return diagrams;
}
