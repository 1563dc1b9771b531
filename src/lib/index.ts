// The public API. It checks its arguments, and fills in the rules that are left out.
import {
  checkBase,
  checkPicture,
  checkSolveOptions,
  checkTree,
  checkedPictures,
  checkVideoOptions,
  checkedField,
  checkedPuzzle,
  checkedReplay,
  checkedRules,
  checkedSituation,
  checkedStudy,
  checkedSuggestOptions
} from './arguments.ts';
import * as chains from './engine/chain.ts';
import { checkSeconds } from './engine/check-rules.ts';
import type { Field } from './engine/field.ts';
import { gridOf } from './engine/grid.ts';
import { placementsOf } from './engine/move.ts';
import * as movement from './engine/movement.ts';
import * as ojama from './engine/scoring/ojama.ts';
import type { Pair, Placement } from './engine/pair.ts';
import type { Rules } from './engine/rules.ts';
import * as boardText from './formats/board-text.ts';
import { fromFlat, taggedTree, toFlat } from './formats/own/flat-study.ts';
import * as url from './formats/own/url.ts';
import * as picture from './vision/picture/read-picture.ts';
import * as video from './vision/video/read-video.ts';
import type { VideoOptions, VideoPicture } from './vision/video/reading.ts';
import * as reader from './formats/read-study.ts';
import { attempt, type Result } from './formats/result.ts';
import type { Doubt } from './formats/text/find-board.ts';
import type { Situation } from './game/situation.ts';
import { replayMainLine, type ReplayedMove } from './match/main-line.ts';
import type { Study } from './public-types.ts';
import * as reading from './reading/main-chain.ts';
import * as intended from './search/intended-chain.ts';
import { KERNEL_RULES } from './search/kernel/limits.ts';
import { sharedKernel } from './search/kernel/load-kernel.ts';
import * as solver from './search/solver/solve.ts';
import * as coach from './search/coach/suggest.ts';
import * as rival from './search/rival/advise.ts';
import { ROOT, lineThrough } from './study/tree.ts';
import { START_VIEW } from './study/view.ts';

export type { Chain, Link } from './engine/chain.ts';
export type { Cell, Colour, Field } from './engine/field.ts';
export type { Goal, GoalKind } from './engine/puzzle/goal.ts';
export type { Pair, Placement } from './engine/pair.ts';
export { pairSequence } from './engine/sequence.ts';
export type { Frame, Picture } from './vision/picture/read-picture.ts';
export type { VideoOptions, VideoPicture, VideoProgress } from './vision/video/reading.ts';
export type { Result } from './formats/result.ts';
export type { Doubt, ReplayedMove };
export type { SideInView, Situation } from './game/situation.ts';
export type { Advice, AdviseOptions } from './search/rival/advise.ts';
export type { Intent } from './search/rival/intents.ts';
export type { MainChain, Trigger } from './reading/main-chain.ts';
export type { IntendedChain } from './search/intended-chain.ts';
export { SearchError } from './search/kernel/limits.ts';
export type { SolveOptions } from './search/solver/solve.ts';
export type { SuggestOptions, Suggestion } from './search/coach/suggest.ts';
export type { Rules, Study } from './public-types.ts';

/** Plays a field out, link by link, by Tsu rules unless told otherwise. */
export function resolveChain(field: Field, rules: Partial<Rules> = {}): chains.Chain {
  const checked = checkedRules(rules);
  return chains.resolveChain(checkedField(field, checked), checked);
}

/** The field's own chain if it pops, or else the best that up to three puyos of one colour set off, with that trigger. */
export function mainChain(field: Field, rules: Partial<Rules> = {}): reading.MainChain {
  const checked = checkedRules(rules);
  return reading.mainChain(checkedField(field, checked), checked);
}

/**
 * The best chain that is found within eight added puyos, by its links less a quarter for each. Dropped in their order,
 * nothing pops before the last. Rejects with a SearchError as `suggest` does.
 */
export async function intendedChain(field: Field): Promise<intended.IntendedChain> {
  const checked = checkedField(field);
  return intended.intendedChain(await sharedKernel(), checked, KERNEL_RULES);
}

/** The placements that a new pair can reach. */
export const legalPlacements = (field: Field): Placement[] => [
  ...movement.legalPlacements(checkedField(field))
];

/** Board text, top row first. The rules give the field's size. */
export function formatField(field: Field, rules?: Partial<Rules>): string;
/** Last, so that `fields.map(formatField)` compiles. */
export function formatField(field: Field): string;
export function formatField(field: Field, rules: Partial<Rules> = {}): string {
  const checked = checkedRules(rules);
  return boardText.formatField(checkedField(field, checked), gridOf(checked));
}

/** Tsu's margin time: the points that one ojama costs, this many seconds into a match. */
export function rateAt(seconds: number): number {
  checkSeconds(seconds);
  return ojama.rateAt(seconds, ojama.MARGIN_TABLE);
}

/**
 * Reads a study file, board text, our URL or another simulator's, alone or inside a message. It never throws. Where board
 * text may have been misread, `doubts` quotes the lines to check.
 */
export function readStudy(text: string): Result<Study> & { doubts?: readonly Doubt[] } {
  const read = reader.readStudy(typeof text === 'string' ? text : '');
  if (!read.ok) return read;
  const { value, doubts } = read;
  return { ok: true, value: toFlat(value), ...(doubts?.length && { doubts }) };
}

/** The fields in a screenshot of Champions or in one of our exports, left to right, or the one in `frame`. */
export function readPicture(image: picture.Picture, frame?: picture.Frame): Result<picture.PictureField[]> {
  checkPicture(image);
  const read = picture.readPicture(image, frame);
  if (!read.ok) return read;
  const value = read.value.map(({ field, doubtful, next }) => ({ field, doubtful, ...(next && { next }) }));
  return { ok: true, value };
}

/** The rounds in a video's pictures, a chapter for each. Once `signal` aborts, it gives what it has read so far. */
export async function readVideo(
  pictures: AsyncIterable<VideoPicture>,
  options: VideoOptions = {}
): Promise<Result<Study>> {
  checkVideoOptions(options);
  const read = await video.readVideo(checkedPictures(pictures), options);
  return read.ok ? { ok: true, value: toFlat({ study: read.value.study, view: START_VIEW }) } : read;
}

/** `base` with the study in its hash. A URL that would not open whole is never written. */
export function writeUrl(study: Study, base: string): Result<string> {
  checkBase(base);
  const checked = attempt(() => checkedStudy(study));
  return checked.ok ? url.writeUrl(fromFlat(checked.value), base) : checked;
}

/** The first side's placements in the first line, without its ojama and edits. */
export function mainLine(study: Study): Placement[] {
  checkTree(study?.tree);
  return placementsOf(lineThrough(taggedTree(study.tree), ROOT).filter(({ seat }) => !seat));
}

/** The main line of a chapter, counted from 0, with both sides in the order of time. */
export function replay(study: Study, chapter: number = 0): ReplayedMove[] {
  return replayMainLine(fromFlat(checkedReplay(study, chapter)).study.chapters[chapter]);
}

/**
 * Every legal placement of the first pair that gives a different field, best first. Only the pairs given are seen.
 * Rejects with a SearchError for cells that the search lacks, or where WebAssembly has no SIMD.
 */
export async function suggest(
  field: Field,
  pairs: readonly Pair[],
  options: coach.SuggestOptions | null = {}
): Promise<coach.Suggestion[]> {
  const checked = checkedSuggestOptions(pairs, options);
  return coach.suggest(checkedField(field), pairs, checked);
}

/**
 * Every distinct placement of the own side's first pair in a match, best first, with what it is for and the chance of
 * winning after it. Rejects with a SearchError as `suggest` does.
 */
export async function advise(
  situation: Situation,
  options: rival.AdviseOptions | null = {}
): Promise<rival.Advice[]> {
  const checked = checkedSituation(situation);
  const advice = await rival.advise(checked, checkedSuggestOptions(checked.own.pairs, options));
  return advice.map(({ placement, intent, winChance }) => ({ placement, intent, winChance }));
}

/**
 * Every list of legal placements that meets the goal, each ending at its first success.
 * Rejects with a SearchError for a puzzle that the search cannot take, or where WebAssembly has no SIMD.
 */
export async function solve(
  puzzle: solver.Puzzle,
  options: solver.SolveOptions = {}
): Promise<Placement[][]> {
  checkSolveOptions(options);
  return solver.solve(checkedPuzzle(puzzle), options);
}
