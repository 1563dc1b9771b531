// What the package's exports accept. Inside the project these hold by construction, so they are checked here alone.
import { completeRules, isWhole, need } from './engine/check-rules.ts';
import { CELLS, COLUMNS, type Field } from './engine/field.ts';
import { gridOf } from './engine/grid.ts';
import { isStandard, type Sized } from './engine/size.ts';
import { GOAL_COLOURS, GOAL_KINDS, makeGoal, type Goal } from './engine/puzzle/goal.ts';
import { placementIndex, type Pair, type Placement, type QueueItem } from './engine/pair.ts';
import { POP_SIZES, type Rules } from './engine/rules.ts';
import {
  fromFlat,
  taggedTree,
  type FlatChapter,
  type FlatMove,
  type FlatNode,
  type FlatStudy
} from './formats/own/flat-study.ts';
import { settle } from './engine/gravity.ts';
import { VISIBLE_PAIRS } from './engine/supply.ts';
import type { SideInView, Situation } from './game/situation.ts';
import type { Chapter, Study } from './public-types.ts';
import { refuse } from './formats/own/problems.ts';
import { attempt } from './formats/result.ts';
import type { Picture } from './vision/picture/read-picture.ts';
import type { VideoOptions, VideoPicture } from './vision/video/reading.ts';
import type { SearchOptions } from './search/kernel/slices.ts';
import type { Puzzle, SolveOptions } from './search/solver/solve.ts';
import { LARGEST_BUDGET, STRENGTHS, type Budget, type Strength } from './search/coach/strengths.ts';
import { STYLES } from './search/coach/styles.ts';
import type { SuggestOptions } from './search/coach/suggest.ts';
import { misfitOf } from './study/misfit.ts';
import { ROOT, descendants } from './study/tree.ts';

/** The kernel counts in 32 bits. */
const LARGEST_GOAL_NUMBER = 2 ** 31 - 1;

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

function checkList<T>(name: string, list: readonly T[], checkItem: (item: T) => void = () => {}): void {
  need(Array.isArray(list), `The ${name} must be an array`, list);
  for (const item of list) checkItem(item);
}

export function checkedField(field: Field, rules: Sized = {}): Field {
  const { cellCount } = gridOf(rules);
  need(field?.length === cellCount, `A field has ${cellCount} cells`, field?.length);
  const cells = Array.from(field);
  const stranger = cells.findIndex((cell) => !CELLS.includes(cell));
  need(stranger < 0, `A cell is one of ${CELLS.join('')}`, cells[stranger]);
  return cells;
}

/** Fills in what is left out. A number passes, since `fields.map(resolveChain)` gives one. */
export function checkedRules(given: Partial<Rules>): Rules {
  need(isObject(given) || typeof given === 'number', 'The rules are an object', given);
  const rules = completeRules(given);
  need([true, false, 1, 0].includes(rules.allClearHeld), 'allClearHeld is true or false', rules.allClearHeld);
  return rules;
}

function checkPair(pair: Pair): void {
  const isPair = typeof pair === 'string' && /^[RGBYP]{2}$/.test(pair);
  need(isPair, 'A pair is two of the letters R, G, B, Y and P', pair);
}

function checkQueueItem(item: QueueItem): void {
  if (typeof item === 'string') return checkPair(item);
  const isDrop =
    Array.isArray(item?.ojama) &&
    item.ojama.length === COLUMNS &&
    item.ojama.every((count) => isWhole(count, 0));
  need(isDrop, 'A drop is six whole numbers of ojama', item);
}

/** The parts that its kind does not use may be anything. */
function checkGoal(goal: Goal): void {
  const { kind, n = 1, compare = 'exactly', colour = 'all' } = makeGoal(goal);
  need(GOAL_KINDS.includes(kind), `A goal's kind is one of ${GOAL_KINDS.join(', ')}`, kind);
  need(isWhole(n, 0, LARGEST_GOAL_NUMBER), `A goal's n is a whole number up to ${LARGEST_GOAL_NUMBER}`, n);
  need(['exactly', 'atLeast'].includes(compare), 'A goal compares exactly or atLeast', compare);
  need(GOAL_COLOURS.includes(colour), `A goal's colour is one of ${GOAL_COLOURS.join(', ')}`, colour);
}

function checkPlacement(placement: Placement): void {
  need(isObject(placement) && placementIndex(placement) >= 0, 'A placement lies inside the field', placement);
}

function checkBudget(budget: Strength | Budget): void {
  const names = Object.keys(STRENGTHS);
  if (typeof budget === 'string')
    return need(names.includes(budget), `The strengths are ${names.join(', ')}`, budget);
  for (const [name, most] of Object.entries(LARGEST_BUDGET) as [keyof Budget, number][])
    need(
      isWhole(budget?.[name], 1, most),
      `The budget's ${name} is a whole number from 1 to ${most}`,
      budget?.[name]
    );
}

function checkCallback(name: string, callback: unknown): void {
  need(!callback || typeof callback === 'function', `${name} is a function`, callback);
}

function checkSearchOptions(options: SearchOptions): void {
  need(isObject(options), 'The options are an object', options);
  const { signal, onProgress } = options;
  need(!signal || typeof signal.throwIfAborted === 'function', 'The signal is an AbortSignal', signal);
  checkCallback('onProgress', onProgress);
}

/** An option of `null` counts as left out. */
export function checkedSuggestOptions(pairs: readonly Pair[], given: SuggestOptions | null): SuggestOptions {
  checkList('pairs', pairs, checkPair);
  checkSearchOptions(given ?? {});
  const { budget, style, seed, target, signal, onProgress } = given ?? {};
  if (budget != null) checkBudget(budget);
  if (style != null) need(STYLES.includes(style), `The styles are ${STYLES.join(', ')}`, style);
  if (seed != null) need(Number.isFinite(seed), 'The seed is a finite number', seed);
  if (target != null)
    need(typeof target === 'number' && target >= 0, 'The target is a number from 0', target);
  return Object.fromEntries(
    Object.entries({ budget, style, seed, target, signal, onProgress }).filter(([, value]) => value != null)
  );
}

/** The kernel keeps a line's frames in 16 bits, and the longest chain lasts under 2,000. */
const LONGEST_WAIT = 10_000;
const LARGEST_AMOUNT = 1_000_000;

function checkedAmount(
  name: string,
  amount: number,
  least: number = 0,
  most: number = LARGEST_AMOUNT
): number {
  need(isWhole(amount, least, most), `${name} is a whole number from ${least} to ${most}`, amount);
  return amount;
}

/** Floating puyos fall, and pairs that the game would not show are left out. */
function checkedSide(side: SideInView): SideInView {
  need(isObject(side), 'A situation has two sides, own and opponent', side);
  const { field, pairs, credit, allClear, tray, running } = side;
  checkList('pairs', pairs, checkPair);
  need(typeof allClear === 'boolean', 'allClear is true or false', allClear);
  return {
    field: settle(checkedField(field)).field,
    pairs: pairs.slice(0, VISIBLE_PAIRS),
    credit: checkedAmount('The credit', credit),
    allClear,
    tray: {
      final: checkedAmount("A tray's final", tray?.final),
      coming: checkedAmount("A tray's coming", tray?.coming)
    },
    running: running && {
      links: checkedAmount("A running chain's links", running.links),
      ojama: checkedAmount("A running chain's ojama", running.ojama),
      frames: checkedAmount("A running chain's frames", running.frames, 0, LONGEST_WAIT)
    }
  };
}

export function checkedSituation(situation: Situation): Situation {
  need(isObject(situation), 'A situation is an object', situation);
  return {
    rate: checkedAmount('The rate', situation.rate, 1, 1000),
    own: checkedSide(situation.own),
    opponent: checkedSide(situation.opponent)
  };
}

export function checkedPuzzle(puzzle: Puzzle): Puzzle {
  const field = checkedField(puzzle?.field);
  checkList('queue', puzzle.queue, checkQueueItem);
  if (puzzle.goal) checkGoal(puzzle.goal);
  const { popSize, size }: Partial<Rules> = puzzle.rules ?? {};
  need(isStandard({ size }), 'A puzzle is on a field of 6 × 12', size);
  if (popSize !== undefined) need(POP_SIZES.includes(popSize), 'The pop size is from 2 to 6', popSize);
  return { ...puzzle, field };
}

export function checkSolveOptions(options: SolveOptions): void {
  checkSearchOptions(options);
  checkCallback('onSolution', options.onSolution);
  const limit = options.limit ?? Infinity;
  need(limit === Infinity || isWhole(limit, 0), 'The limit is a whole number from 0', limit);
  checkList('first moves', options.firstMoves ?? [], checkPlacement);
}

export function checkPicture(image: Picture): void {
  need(isObject(image?.data), "A picture's data is an array of bytes", image?.data);
}

export function checkVideoOptions(options: VideoOptions): void {
  checkSearchOptions(options as Omit<VideoOptions, 'onProgress'>);
  const { frames = [] } = options;
  checkList('frames', frames, (frame) => need(isObject(frame), 'A frame is an object', frame));
  need(frames.length <= 2, 'A video has at most two frames', frames.length);
}

export async function* checkedPictures(pictures: AsyncIterable<VideoPicture>): AsyncGenerator<VideoPicture> {
  need(
    isObject(pictures) && (Symbol.asyncIterator in pictures || Symbol.iterator in pictures),
    'The pictures are an async iterable',
    pictures
  );
  for await (const picture of pictures) {
    checkPicture(picture);
    const { width, height, data, seconds } = picture;
    need(
      width > 0 && data.length === 4 * width * height,
      'A picture has four bytes for each pixel',
      data.length
    );
    need(Number.isFinite(seconds), "A picture's seconds are a number", seconds);
    yield picture;
  }
}

export function checkBase(base: string): void {
  need(typeof base === 'string', 'The base is a string', base);
}

function checkMove(move: FlatMove): void {
  need(isObject(move), 'A move is an object', move);
  if ('ojama' in move) checkQueueItem(move);
  else if ('cells' in move)
    checkList('cells', move.cells, (cell) => need(isObject(cell), 'An edit holds cells', cell));
  else checkPlacement(move.placement);
}

export function checkTree(tree: readonly FlatNode[]): void {
  checkList('tree', tree, (node) => checkMove(node?.move));
  const ids = new Set(tree.map(({ id }) => id));
  if (ids.size < tree.length || ids.has(ROOT) || descendants(taggedTree(tree)).length < tree.length)
    throw new RangeError('Every node of a tree has its own id, and leads back to the start.');
}

function refuseUnless<T>(part: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (error instanceof RangeError) refuse('invalidStudy', { part });
    throw error;
  }
}

function checkedChapter(chapter: Chapter): FlatChapter {
  if (!chapter?.field) refuse('invalidStudy', { part: 'field' });
  const rules = refuseUnless('rules', () => checkedRules(chapter.rules));
  for (const side of chapter.opponent ? [chapter, chapter.opponent] : [chapter]) {
    refuseUnless('field', () => checkedField(side?.field, rules));
    refuseUnless('queue', () => checkList('queue', side.queue, checkQueueItem));
  }
  refuseUnless('goal', () => chapter.goal && checkGoal(chapter.goal));
  refuseUnless('tree', () => checkTree(chapter.tree));
  for (const { seat = 0, frame = 0 } of chapter.tree)
    if (!isWhole(seat, 0, chapter.opponent ? 1 : 0) || !isWhole(frame, 0))
      refuse('invalidStudy', { part: 'tree' });
  for (const { marks } of [chapter, ...chapter.tree])
    refuseUnless('marks', () =>
      checkList('marks', marks ?? [], (mark) => need(isObject(mark), 'A mark is an object', mark))
    );
  if (chapter.intended)
    refuseUnless('intended', () =>
      checkList('added puyos', chapter.intended!.added, (puyo) =>
        need(isObject(puyo), 'A puyo is an object', puyo)
      )
    );
  return { ...chapter, rules };
}

/** For use inside `attempt`. The writer itself refuses what is too large for its format. */
export function checkedStudy(study: Study): FlatStudy {
  const first = checkedChapter(study);
  refuseUnless('chapter', () => checkList('chapters', study.later ?? []));
  const later = study.later?.map(checkedChapter);
  if (!isObject(study.view)) refuse('invalidStudy', { part: 'view' });
  const checked = { ...first, view: study.view, name: study.name, later };
  const part = fromFlat(checked).study.chapters.map(misfitOf).find(Boolean);
  if (part) refuse('invalidStudy', { part });
  return checked;
}

export function checkedReplay(study: Study, chapter: number): FlatStudy {
  const checked = attempt(() => checkedStudy(study));
  if (!checked.ok) throw new RangeError(checked.error.message);
  const last = study.later?.length ?? 0;
  need(isWhole(chapter, 0, last), `The chapter is a whole number from 0 to ${last}`, chapter);
  return checked.value;
}
