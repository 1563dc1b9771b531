import * as chains from './engine/chain.ts';
import { checkSeconds, completeRules } from './engine/check-rules.ts';
import type { Field } from './engine/field.ts';
import * as ojama from './engine/ojama.ts';
import type { Rules } from './engine/rules.ts';
import * as reading from './reading/main-chain.ts';

export type { Chain, Link } from './engine/chain.ts';
export type { Cell, Colour, Field } from './engine/field.ts';
export type { Goal, GoalKind } from './engine/goal.ts';
export type { Pair, Placement } from './engine/pair.ts';
export type { Rules } from './engine/rules.ts';
export { formatField } from './formats/board-text.ts';
export { writeUrl } from './formats/own/url.ts';
export { readPicture, type Frame, type Picture } from './formats/picture/read-picture.ts';
export type { Result } from './formats/result.ts';
export { readStudy } from './formats/read-study.ts';
export type { Study } from './study/study.ts';
export { legalPlacements } from './engine/movement.ts';
export { pairSequence } from './engine/sequence.ts';
export { mainLine } from './study/replay.ts';
export { SearchError } from './search/limits.ts';
export { solve, type SolveOptions } from './search/solve.ts';
export { suggest, type SuggestOptions, type Suggestion } from './search/suggest.ts';

/** Plays a field out, link by link, by Tsu rules unless told otherwise. Throws a RangeError for bad rules. */
export const resolveChain = (field: Field, rules: Partial<Rules> = {}): chains.Chain =>
  chains.resolveChain(field, completeRules(rules));

export type { MainChain, Trigger } from './reading/main-chain.ts';
/** The field's own chain if it pops, or else the best that up to three puyos of one colour set off, with that trigger. */
export const mainChain = (field: Field, rules: Partial<Rules> = {}): reading.MainChain =>
  reading.mainChain(field, completeRules(rules));

/** Tsu's margin time: the points that one ojama costs, this many seconds into a match. */
export function rateAt(seconds: number): number {
  checkSeconds(seconds);
  return ojama.rateAt(seconds, ojama.MARGIN_TABLE);
}
