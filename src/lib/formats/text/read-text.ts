import { COLUMNS, type Field } from '../../engine/field.ts';
import { STANDARD_GRID, gridOf, type Grid } from '../../engine/grid.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import { isStandard, withSize, type Size } from '../../engine/size.ts';
import { MAX_TITLE, makeChapter, type Chapter } from '../../study/study.ts';
import { readPon2Steps } from '../foreign/pon2.ts';
import { chapterOfSteps } from '../foreign/steps.ts';
import { refuse } from '../problems.ts';
import { attempt } from '../result.ts';
import { doubtOf, findBoard, type Board, type Doubt } from './find-board.ts';
import { readLines, splitLines, textOf } from './lines.ts';
import { plainLines, sizeHolding, widthOf } from './plain-rows.ts';
import { fieldOfRows } from './rows.ts';
import { areSideBySide } from './side-by-side.ts';
import { countOf, isColour } from './words.ts';

export interface TextRead {
  chapter: Chapter;
  doubts: Doubt[];
}

const MOST_LINES = 300;
/** Code, a spreadsheet's hint, a mention and pon2's rule line. */
const NO_TITLE = /[=[{(]["'\s\\]*$|^\W*sep=|^\s*@\S+\s*$|\[通\]/;

/** pon2's text has a rule line above the field, and its steps under a dashed line. */
function takePon2Steps(lines: string[]): string {
  const rule = lines
    .map((line) => /^\[(通|だいかいてん|クロスかいてん|すいちゅう)\]/.exec(line.trim())?.[1])
    .find(Boolean);
  if (!rule) return '';
  if (rule !== '通') refuse(rule === 'すいちゅう' ? 'waterRules' : 'spinnerRules');
  const dashes = lines.findIndex((line) => line.trim() === '------');
  const steps = dashes < 0 ? [] : lines.splice(dashes).slice(1);
  return steps.join('').replace(/[\s|]/g, '').replace(/[()]/g, 'o').replaceAll(',', '_');
}

function titleOf({ above }: Board): string {
  const heading = above.findLast(({ source }) => /[\p{L}\p{So}]/u.test(source) && !NO_TITLE.test(source));
  const title = heading?.source.replace(/^[\s#/]+|[\s,;]+$/g, '').replace(/[:：]$/, '') ?? '';
  return title.length > MAX_TITLE ? '' : title;
}

/** Boards with nothing between them show only by the upper one's floor, which hangs over empty cells. */
function doubtsOf({ rows, doubts }: Board, field: Field, grid: Grid): Doubt[] {
  const cells = grid.rowsOfField(field);
  const hangs = (row: string, at: number): boolean =>
    [...row].some((cell, column) => !'.W'.includes(cell) && cells[at + 1]?.[column] === '.');
  const floor = cells.findIndex(hangs);
  const next = floor < 0 || doubts.length ? undefined : rows.at(floor + 1 - cells.length);
  return next ? [doubtOf('secondBoard', next)] : doubts;
}

/** The size that a text's rows suggest, if none of its other lines may be a row. */
export function sizeOfText(text: string): Size | undefined {
  const typed = splitLines(text);
  const lines = typed.length > MOST_LINES ? [] : plainLines(typed);
  const width = widthOf(lines);
  const board = width && attempt(() => findBoard(lines, width));
  if (!board || !board.ok || board.value.doubts.some(({ kind }) => kind === 'leftOut')) return undefined;
  const rows = board.value.rows.map(textOf);
  const isWord = rows.length === 1 && /^.[a-z]+\.*$/.test(rows[0]);
  return isWord || !countOf(rows.join(''), isColour) ? undefined : sizeHolding(width, rows.length);
}

function readStandardText(text: string): TextRead {
  const typed = splitLines(text);
  const steps = takePon2Steps(typed);
  if (areSideBySide(typed)) refuse('sideBySide');
  if (/^(\d[\s,]*){6,78}$/.test(text.trim()) && /[1-9]/.test(text)) refuse('bareDigits');
  const board = findBoard(readLines(typed), COLUMNS);
  const field = fieldOfRows(board.rows, STANDARD_GRID, true);
  const chapter = { ...chapterOfSteps(field, readPon2Steps(steps)), title: titleOf(board) };
  return { chapter, doubts: doubtsOf(board, field, STANDARD_GRID) };
}

/**
 * Reads a field as people type and paste it: at `size` if its rows are that wide, and otherwise at 6 × 12.
 * A line of prose just above it becomes the title.
 */
export function readBoardText(text: string, size: Size): TextRead {
  const typed = splitLines(text);
  if (typed.length > MOST_LINES) refuse('tooManyLines', { limit: MOST_LINES });
  const lines = isStandard({ size }) ? [] : plainLines(typed);
  const width = widthOf(lines);
  if (!width) return readStandardText(text);
  if (width !== size.columns) {
    const standard = attempt(() => readStandardText(text));
    // Rows that fit neither width are measured against the chapter's own.
    const fitsNeither = !standard.ok && standard.error.code === 'rowLength' && width !== COLUMNS;
    if (!fitsNeither) return readStandardText(text);
  }
  const [board, grid] = [findBoard(lines, size.columns), gridOf({ size })];
  const field = fieldOfRows(board.rows, grid, false);
  const chapter = makeChapter({ rules: withSize(DEFAULT_RULES, size), field, title: titleOf(board) });
  return { chapter, doubts: doubtsOf(board, field, grid) };
}
