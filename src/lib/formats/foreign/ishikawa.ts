import { COLOURS, COLUMNS, type Field } from '../../engine/field.ts';
import type { Goal, GoalColour } from '../../engine/puzzle/goal.ts';
import { DIRECTIONS, isPair } from '../../engine/pair.ts';
import { MAX_QUEUE, type Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { BASE_62 } from '../own/seal.ts';
import { refuse } from '../problems.ts';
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

const ALPHABET = `${BASE_62}.-`;
const LONG_CELLS = `${SHORT_CELLS}WIH`;
const GOAL_KINDS = '2abcduvwxEFGHIJQR';
const GOAL_COLOURS: GoalColour[] = ['all', ...COLOURS, 'ojama', 'coloured'];
/** In place of the axis's colour, this marks ojama. */
const OJAMA_CODE = 5;
const NOT_PLACED = '1';

const bitOf = (column: number): number => COLUMNS - column;

function readField(text: string): Field {
  if (!text.startsWith('~')) return readCellPairs(text, ALPHABET, SHORT_CELLS);
  const pieces = text.slice(1).toLowerCase().split('.');
  const rows = pieces.map((piece) =>
    recode(piece, `${DIGITS}rgbypojwtik`, `${LONG_CELLS}RGBYPOOWIIH`).padEnd(
      COLUMNS * Math.ceil((piece.length || 1) / COLUMNS),
      '.'
    )
  );
  return fieldOfLetters(rows.join(''));
}

function readStep(text: string): Step {
  if (text.length < 2) refuse('urlDamaged');
  const [first, second] = valuesOf(text, ALPHABET);
  // An odd value starts another route, in a way that no public source confirms.
  if (first % 2 || first >= 60) refuse('urlPart', { part: 'steps' });
  const [axis, child] = [(first % 12) / 2, Math.floor(first / 12)];
  if (axis === OJAMA_CODE) return { item: dropOfMask(child, second, bitOf) };
  const item = pairOfCodes(axis, child);
  const placement = { column: (second % 12) / 2 + 1, direction: DIRECTIONS[Math.floor(second / 12)] };
  return second % 2 ? { item } : { item, placement };
}

function writeStep({ item, placement }: Step): string {
  if (!isPair(item)) {
    const rows = Math.min(Math.max(...item.ojama, 1) - 1, 4);
    return ALPHABET[2 * OJAMA_CODE + 12 * rows] + ALPHABET[maskOfDrop(item, rows, bitOf)];
  }
  const [axis, child] = codesOfPair(item);
  const place =
    placement && ALPHABET[2 * (placement.column - 1) + 12 * DIRECTIONS.indexOf(placement.direction)];
  return ALPHABET[2 * axis + 12 * child] + (place ?? NOT_PLACED);
}

function readGoal(text: string): Goal | undefined {
  if (!text) return undefined;
  if (text.length < 3) refuse('urlDamaged');
  const [, colour, n] = valuesOf(text, ALPHABET);
  return goalOfCodes(GOAL_KINDS.indexOf(text[0]), GOAL_COLOURS[colour], n);
}

const writeGoal = (goal: Goal): string =>
  GOAL_KINDS[kindCodeOf(goal)] + GOAL_COLOURS.indexOf(goal.colour ?? 'all') + ALPHABET[goal.n ?? 0];

export function readIshikawa(rest: string): Chapter {
  const [, query] = /^\/simu\/p[esvn]\.html\?([^&#]*)/.exec(rest) ?? refuse('noBoardInUrl');
  const [cells, steps = '', third = '', fourth] = query.split('_');
  // With no steps, some writers put only two underscores before the goal.
  const goal = fourth ?? (steps ? '' : third);
  return chapterOfSteps(readField(cells), steps.match(/..?/gu)?.map(readStep) ?? [], readGoal(goal));
}

export const writeIshikawa = studyWriter((chapter, node) => {
  const [{ field }] = chapter.sides;
  const all = stepsOfLine(chapter, node);
  // The steps are read back as a queue.
  const steps = all.slice(0, MAX_QUEUE);
  const asked = goalOf(chapter);
  const goal = (asked?.n ?? 0) < ALPHABET.length ? asked : undefined;
  const page = goal ? 'pn' : steps.length ? 'ps' : 'pe';
  const query = [
    writeCells(field, ALPHABET, '~', LONG_CELLS),
    steps.map(writeStep).join(''),
    '',
    goal ? writeGoal(goal) : ''
  ];
  return {
    url: `https://ishikawapuyo.net/simu/${page}.html?${query.join('_').replace(/_+$/, '') || '0'}`,
    losses: lossesOf(chapter, node, {
      cells: /[NS]/.test(lettersOf(field)),
      stepsPastQueue: all.length > MAX_QUEUE,
      unevenOjama: steps.some(({ item }) => !isPair(item) && !isEvenDrop(item)),
      goal: goal !== asked
    })
  };
});
