import { COLOURS } from '../../engine/field.ts';
import type { Goal, GoalColour } from '../../engine/puzzle/goal.ts';
import { DIRECTIONS, isPair } from '../../engine/pair.ts';
import { BASE_62 } from '../own/seal.ts';
import { refuse } from '../problems.ts';
import type { Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { studyWriter } from './between-edits.ts';
import {
  DIGITS,
  SHORT_CELLS,
  fieldOfLetters,
  lettersOf,
  readCellPairs,
  recode,
  valuesOf,
  writeCells
} from './cells.ts';
import { goalOfCodes, kindCodeOf } from './goal-codes.ts';
import { lossesOf } from './losses.ts';
import {
  codesOfPair,
  dropOfMask,
  isEvenDrop,
  maskOfDrop,
  pairOfCodes,
  stepsOfLine,
  chapterOfSteps,
  type Step
} from './steps.ts';

const ALPHABET = `${BASE_62}[]`;
const LONG_CELLS = `${SHORT_CELLS}HIW`;
const GOAL_COLOURS: GoalColour[] = [...COLOURS, 'coloured', 'ojama', 'all'];
const OJAMA_COLUMN = 7;
const MOST_STEPS = 100;

const bitOf = (column: number): number => column - 1;
/** Numbers are written low part first. */
const readNumber = (text: string): number =>
  valuesOf(text, ALPHABET).reduceRight((high, low) => 64 * high + low, 0);
const writeNumber = (value: number, length: number): string =>
  Array.from({ length }, (_, place) => ALPHABET[(value >> (6 * place)) & 63]).join('');

function readStep(text: string): Step {
  if (text.length < 2) refuse('urlDamaged');
  const value = readNumber(text);
  const column = value >> 9;
  if (column === OJAMA_COLUMN) return { item: dropOfMask((value >> 6) & 7, value, bitOf) };
  const piece = value & 127;
  if (piece >= 25) refuse('feverPieces');
  const item = pairOfCodes(Math.floor(piece / 5), piece % 5);
  return column ? { item, placement: { column, direction: DIRECTIONS[(value >> 7) & 3] } } : { item };
}

function writeStep({ item, placement }: Step): string {
  if (!isPair(item)) {
    const rows = Math.min(...item.ojama, 5);
    return writeNumber((OJAMA_COLUMN << 9) | (rows << 6) | (rows < 5 ? maskOfDrop(item, rows, bitOf) : 0), 2);
  }
  const [axis, child] = codesOfPair(item);
  const place = placement ? (placement.column << 2) | DIRECTIONS.indexOf(placement.direction) : 0;
  return writeNumber((place << 7) | (5 * axis + child), 2);
}

function readGoal(text: string): Goal | undefined {
  if (text.length > 3) refuse('urlPart', { part: 'goal' });
  const value = readNumber(text);
  return value & 15
    ? goalOfCodes((value & 15) - 1, GOAL_COLOURS[(value >> 4) & 7], (value >> 7) & 127)
    : undefined;
}

function writeGoal(goal: Goal): string {
  const colour = goal.colour ? GOAL_COLOURS.indexOf(goal.colour) : 0;
  return writeNumber((kindCodeOf(goal) + 1) | (colour << 4) | ((goal.n ?? 0) << 7), 3);
}

/** `rest` is all that follows the host. */
export function readPuyop(rest: string): Chapter {
  const parts = /^\/s\/([^_?#/-]*)(?:_([^?#/-]*))?(?:-([^?#/]*))?\/?(?:[?#]|$)/.exec(rest);
  const [, cells, steps = '', goal = ''] = parts ?? refuse('noBoardInUrl');
  if (!cells && !steps && !goal) refuse('noBoardInUrl');
  const field = cells.startsWith('=')
    ? fieldOfLetters(recode(cells.slice(1), DIGITS, LONG_CELLS))
    : readCellPairs(cells, ALPHABET, `${SHORT_CELLS}H`);
  return chapterOfSteps(field, steps.match(/..?/gu)?.map(readStep) ?? [], readGoal(goal));
}

export const writePuyop = studyWriter((chapter, node) => {
  const [{ field }] = chapter.sides;
  const steps = stepsOfLine(chapter, node);
  const asked = goalOf(chapter);
  const goal = asked?.kind === 'groupSize' ? undefined : asked;
  const parts = [
    writeCells(field, ALPHABET, '=', LONG_CELLS) || (steps.length ? '' : '0'),
    steps.length ? `_${steps.slice(0, MOST_STEPS).map(writeStep).join('')}` : '',
    goal ? `-${writeGoal(goal)}` : ''
  ];
  return {
    url: `https://www.puyop.com/s/${parts.join('')}`,
    losses: lossesOf(chapter, node, {
      cells: /[NS]/.test(lettersOf(field)),
      laterSteps: steps.length > MOST_STEPS,
      unevenOjama: steps.some(({ item }) => !isPair(item) && !isEvenDrop(item)),
      goal: goal !== asked
    })
  };
});
