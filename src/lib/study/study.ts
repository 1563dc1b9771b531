import { isEmptyField, type AddedPuyo, type Field } from '../engine/field.ts';
import { gridOf } from '../engine/grid.ts';
import type { Mark } from '../engine/mark.ts';
import { placementsOf } from '../engine/move.ts';
import { isPair } from '../engine/pair.ts';
import type { Setup } from '../engine/play.ts';
import type { Goal } from '../engine/puzzle/goal.ts';
import { DEFAULT_RULES, rulesOfSet, type Rules } from '../engine/rules.ts';
import type { Seat, Both } from '../engine/seat.ts';
import { pairsFrom, type Supply } from '../engine/supply.ts';
import type { Try } from './result.ts';
import { goalOf, type Task } from './task.ts';
import { ROOT, lineThrough, type Tree } from './tree.ts';

export const MAX_TITLE = 120;
export const MAX_NOTE = 4000;
export const MAX_QUEUE = 2000;
export const MAX_NAME = 40;
export const MAX_TRAY = 9999;
export const MAX_CHAPTERS = 64;
/** For one position, over all the steps of its chain. */
export const MAX_MARKS = 1000;

/** What one player starts with. */
export interface Side extends Supply {
  field: Field;
  /** This and those below are for a match. A solo game's credit is in its rules. */
  name?: string;
  /** The ojama that waits to fall after the first pair. */
  tray?: number;
  carried?: number;
  allClearHeld?: boolean;
}

/** A part of a picture, in thousandths of its width and height. */
export type Crop = readonly [x: number, y: number, width: number, height: number];

/** Where a chapter lies in the video that it was read from. The video itself is never stored. */
export interface Footage {
  /** The file's size, by which it is known again. */
  kilobytes: number;
  /** The chapter's frame 0, in sixtieths of a second from the start of the video. */
  start: number;
  /** Each side's field. */
  crops: readonly Crop[];
}

export interface Chapter {
  title: string;
  note: string;
  rules: Rules;
  sides: readonly [Side] | Both<Side>;
  /** In a match, the second at which the rate first falls, where that is not the usual one. */
  marginStart?: number;
  /** In a match, each line holds both sides' moves, in the order of time. */
  tree: Tree;
  /** The moves stay hidden until the reader has done it or given up. */
  task?: Task;
  /** In a result: the reader's goes at the task, in order. */
  tries?: readonly Try[];
  /** Those of the start. A move's are on its node. */
  marks?: readonly Mark[];
  /** Colours are shown as A, B, C. */
  letters?: true;
  /** Picked in place of the best trigger, wherever it sets a chain off. */
  trigger?: AddedPuyo;
  /** The intended chain is shown at one position. Its puyos are kept, so that every reader sees the same without a search. */
  intended?: { node: number; added: readonly AddedPuyo[] };
  footage?: Footage;
}

export interface Study {
  /** Where it is empty, the study goes by the first that a chapter has. */
  title: string;
  chapters: readonly Chapter[];
  /** It holds a reader's tries. `guide` is the same for all results of one guide, and `name` is the reader's. */
  result?: { guide: string; name: string };
}

/** A chapter for one player, whose side's parts are given among its own. A `goal` is short for the task of reaching it. */
export function makeChapter(
  parts: Partial<Supply & Pick<Side, 'field'> & Omit<Chapter, 'sides'> & { goal: Goal }> = {}
): Chapter {
  const {
    field = gridOf(parts.rules ?? DEFAULT_RULES).empty,
    queue = [],
    deal,
    goal,
    task = goal && { kind: 'goal', goal },
    ...own
  } = parts;
  const side = { field, queue, ...(deal && { deal }) };
  return {
    title: '',
    note: '',
    rules: DEFAULT_RULES,
    tree: [],
    ...own,
    ...(task && { task }),
    sides: [side]
  };
}

export const isMatch = ({ sides }: Chapter): boolean => sides.length > 1;

export function setupOf({ sides, rules }: Chapter, seat: Seat = 0): Setup {
  const { field, queue, deal, carried = rules.carried, allClearHeld = rules.allClearHeld } = sides[seat]!;
  const hasOwnCredit = carried !== rules.carried || allClearHeld !== rules.allClearHeld;
  return {
    field,
    queue,
    ...(deal && { deal }),
    rules: hasOwnCredit ? { ...rules, carried, allClearHeld } : rules
  };
}

export const isGuide = (study: Study): boolean => study.chapters.length > 1;

/** What a whole study is called. */
export const titleOf = (study: Study): string =>
  study.title || (study.chapters.find(({ title }) => title)?.title ?? '');

export function withTitle(study: Study, title: string): Study {
  if (title === titleOf(study)) return study;
  if (isGuide(study) || study.title) return { ...study, title };
  return { ...study, chapters: [{ ...study.chapters[0], title }] };
}

/** It holds nothing that a player could miss. */
export function isBlank(study: Study): boolean {
  const [{ sides, task, tree, rules, note, marks }] = study.chapters;
  return (
    sides.every(
      ({ field, queue, name, tray, allClearHeld }) =>
        isEmptyField(field) && !(queue.length || name || tray || allClearHeld)
    ) &&
    rules === DEFAULT_RULES &&
    !(tree.length || task || note || marks || titleOf(study) || isGuide(study))
  );
}

/** The most pairs that a task for one field may take. A goal is met on the written queue, if there is one. */
export function pairsAllowed({ task, sides: [side], tree }: Chapter): number {
  if (task?.kind === 'build') return pairsFrom(side, 0, task.pairs).length;
  const played = pairsFrom(side, 0, placementsOf(lineThrough(tree, ROOT)).length).length;
  const written = goalOf({ task }) ? side.queue.filter(isPair).length : 0;
  return task?.kind === 'goal' ? written || played : Math.max(played, written);
}

/** A chapter's task, if the chapter has what it takes to play it. */
export function taskOf(chapter: Chapter): Task | undefined {
  const { task } = chapter;
  const canBePlayed =
    task?.kind === 'scenario' ? isMatch(chapter) : task && !isMatch(chapter) && pairsAllowed(chapter);
  return canBePlayed ? task : undefined;
}

export const isPuzzle = (chapter: Chapter): boolean =>
  goalOf(chapter) !== undefined && !isMatch(chapter) && chapter.sides[0].queue.some(isPair);

/** A puzzle as it is shared: with no moves, which would give the answer away, and no pairs beyond its queue. */
export const puzzleOf = ({ sides: [{ field, queue }], task, title, note, rules }: Chapter): Chapter =>
  makeChapter({
    field,
    queue,
    goal: goalOf({ task }),
    title,
    note,
    rules: rulesOfSet(rules.popSize, rules.scoring)
  });
