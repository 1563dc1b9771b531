import { COLOURS } from '../../engine/field.ts';
import {
  MAX_GOAL_NUMBER,
  makeGoal,
  type Goal,
  type GoalColour,
  type GoalKind
} from '../../engine/puzzle/goal.ts';
import type { Direction, Pair } from '../../engine/pair.ts';
import { refuse } from '../problems.ts';
import type { Chapter } from '../../study/study.ts';
import { fieldOfLetters, recode } from './cells.ts';
import { chapterOfSteps, type Step } from './steps.ts';

const KINDS: GoalKind[] = [
  'chain',
  'coloursAtOnce',
  'countAtOnce',
  'groupsAtOnce',
  'groupSize',
  'totalColours',
  'totalCount'
];
const GOAL_COLOURS: GoalColour[] = ['all', 'ojama', 'coloured', ...COLOURS];
const KEYS = ['mode', 'field', 'steps', 'goal'];
const STEP = /^(?:([rgbyp]{2})(?:([1-6])([NS1-6]))?|o(\d(?:_\d){5})o)/;

function directionOf(column: number, child: string): Direction {
  const byChild: Record<string, Direction> = {
    N: 'up',
    S: 'down',
    [column + 1]: 'right',
    [column - 1]: 'left'
  };
  return byChild[child] ?? refuse('urlPart', { part: 'steps' });
}

export function readPon2Steps(text: string): Step[] {
  const steps: Step[] = [];
  for (let rest = text; rest;) {
    if (/^[RC]/.test(rest)) refuse('spinnerRules');
    if (rest.startsWith('h')) refuse('hardDrop');
    const [whole, pair, column, child, ojama] = STEP.exec(rest) ?? refuse('urlPart', { part: 'steps' });
    const placement = column
      ? { column: Number(column), direction: directionOf(Number(column), child) }
      : undefined;
    steps.push({
      item: pair ? (pair.toUpperCase() as Pair) : { ojama: ojama.split('_').map(Number) },
      placement
    });
    rest = rest.slice(whole.length);
  }
  return steps;
}

function readGoal(text: string): Goal | undefined {
  if (!text || text === '_') return undefined;
  if (text.split('_').length === 3) refuse('oldPon2');
  const [, kind, colour, n, atLeast, clear] =
    /^(?:([0-6])_([0-7])_(\d+)_([01]))?_([0-7])?$/.exec(text) ?? refuse('urlPart', { part: 'goal' });
  if (!kind) return makeGoal({ kind: 'clear', colour: GOAL_COLOURS[Number(clear)] });
  if (Number(n) > MAX_GOAL_NUMBER) refuse('urlPart', { part: 'goal' });
  if (clear && kind !== '0') refuse('doubleGoal');
  return makeGoal({
    kind: clear ? 'chainAndClear' : KINDS[Number(kind)],
    n: Number(n),
    compare: atLeast === '1' ? 'atLeast' : 'exactly',
    colour: GOAL_COLOURS[Number(clear ?? colour)]
  });
}

export function readPon2(rest: string): Chapter {
  const [, search] = /^\/pon2\/[^?]*\?([^#]+)/.exec(rest) ?? refuse('noBoardInUrl');
  const query = new URLSearchParams(search);
  const cells = query.get('field') || '0_';
  if (!rest.includes('/studio') || /^[a-z]/.test(cells) || /^[a-z]/.test(query.get('mode') ?? ''))
    refuse('oldPon2');
  if (KEYS.some((key) => query.getAll(key).length > 1)) refuse('urlDamaged');
  if (!KEYS.some((key) => query.has(key))) refuse('noBoardInUrl');
  if (cells.startsWith('3_')) refuse('waterRules');
  if (/^[12]_/.test(cells)) refuse('spinnerRules');
  if (!cells.startsWith('0_')) refuse('urlPart', { part: 'field' });
  const field = fieldOfLetters(recode(cells.slice(2), '.rgbypoh', '.RGBYPOH'));
  return chapterOfSteps(field, readPon2Steps(query.get('steps') ?? ''), readGoal(query.get('goal') ?? ''));
}
