import { CELL_COUNT } from '../../engine/field.ts';
import { refuse } from '../problems.ts';
import { makeChapter, type Chapter } from '../../study/study.ts';
import { fieldOfLetters, recode } from './cells.ts';

/** Runs of one cell, such as `a54`, which cover the whole field. */
export function readPndsng(rest: string): Chapter {
  const [, query] = /\?([^&#]+)/.exec(rest) ?? refuse('noBoardInUrl');
  const runs = [...query.matchAll(/(.)(\d*)/gu)].map(([, code, count]) =>
    recode(code, 'abcdefghijk', '.RBYGPOIWNH').repeat(Math.min(Number(count || 1), CELL_COUNT + 1))
  );
  const letters = runs.join('');
  return letters.length === CELL_COUNT
    ? makeChapter({ field: fieldOfLetters(letters) })
    : refuse('urlDamaged');
}
