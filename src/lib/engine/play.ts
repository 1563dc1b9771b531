import { resolveChain, type Chain } from './chain.ts';
import { withCells, type Field } from './field.ts';
import { settle, type Settled } from './gravity.ts';
import { gridOf } from './grid.ts';
import { findGroups } from './groups.ts';
import { landOjama, landPair, type Landing } from './landing.ts';
import type { Move, FieldEdit } from './move.ts';
import { isPair, type Pair, type Placement } from './pair.ts';
import { TSU_RULES, type Rules } from './rules.ts';
import { itemAt, type Supply } from './supply.ts';

/** What a game starts from. */
export interface Setup extends Supply {
  field: Field;
  rules: Rules;
}

/** A game between two moves. */
export interface Position {
  field: Field;
  /** The supply's index of the pair that is due. */
  next: number;
  score: number;
  ojama: number;
  carried: number;
  allClearHeld: boolean;
  bestChain: number;
  moves: number;
  splits: number;
}

/** One move, played out: the pair lands, its chain runs, and any ojama falls. An edit lands as it was painted. */
export interface Turn {
  move: Move;
  pair?: Pair;
  landing: Settled;
  chain: Chain;
  ojamaFall: Settled;
  after: Position;
}

export const noChain = (rules: Rules): Chain => resolveChain(gridOf(rules).empty, rules);
/** On the 6 × 12 field. */
export const NO_CHAIN: Chain = noChain(TSU_RULES);

/** Lets the ojama fall that stands next in the queue. */
function takeQueuedOjama(setup: Setup, field: Field, next: number): Settled & { next: number } {
  const falls: Settled['falls'] = [];
  for (let item = itemAt(setup, next); item && !isPair(item); item = itemAt(setup, ++next)) {
    const landed = landOjama(field, item);
    field = landed.field;
    falls.push(...landed.falls);
  }
  return { field, falls, next };
}

export function startPosition(setup: Setup): Position {
  const { field, next } = takeQueuedOjama(setup, settle(setup.field, gridOf(setup.rules)).field, 0);
  const { carried, allClearHeld } = setup.rules;
  return { field, next, carried, allClearHeld, score: 0, ojama: 0, bestChain: 0, moves: 0, splits: 0 };
}

export const pairDue = (supply: Supply, position: Position): Pair | undefined =>
  itemAt(supply, position.next) as Pair | undefined;

/** Like a start field, an edit falls but does not pop until the next pair lands. */
function playEdit(before: Position, move: FieldEdit): Turn {
  const landing = { field: withCells(before.field, move.cells), falls: [] };
  const { field } = settle(landing.field);
  return { move, landing, chain: NO_CHAIN, ojamaFall: { field, falls: [] }, after: { ...before, field } };
}

/** Plays a move without asking whether it is legal. A placement with no pair left changes nothing. */
export function playMove(setup: Setup, before: Position, move: Move): Turn {
  if (move.kind === 'edit') return playEdit(before, move);
  const pair = pairDue(setup, before);
  if (move.kind === 'ojama' || !pair) {
    const landing = { field: before.field, falls: [] };
    const ojamaFall = move.kind === 'ojama' ? landOjama(before.field, move) : landing;
    return { move, landing, chain: NO_CHAIN, ojamaFall, after: { ...before, field: ojamaFall.field } };
  }
  const drop = move.timed?.drop ?? 0;
  const landing = landPair(before.field, pair, move.placement);
  const chain = resolveChain(landing.field, {
    ...setup.rules,
    ...(move.timed && { rate: move.timed.rate, matchSeconds: null }),
    allClearHeld: before.allClearHeld,
    carried: before.carried + drop
  });
  const ojamaFall = takeQueuedOjama(setup, chain.field, before.next + 1);
  const after: Position = {
    field: ojamaFall.field,
    next: ojamaFall.next,
    score: before.score + drop + chain.score,
    ojama: before.ojama + chain.ojama,
    carried: chain.remainder,
    allClearHeld: chain.allClearHeld,
    bestChain: Math.max(before.bestChain, chain.links.length),
    moves: before.moves + 1,
    splits: before.splits + Number(landing.split)
  };
  return { move, pair, landing, chain, ojamaFall, after };
}

/** Where a placement would come to rest, and the puyos that it would pop first. */
export function foresee(
  field: Field,
  pair: Pair,
  placement: Placement,
  { popSize }: Rules
): { ghosts: Landing['halves']; glow: number[] } {
  const landing = landPair(field, pair, placement);
  return { ghosts: landing.halves, glow: findGroups(landing.field, popSize).flatMap((group) => group.cells) };
}
