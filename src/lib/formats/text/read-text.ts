import { COLUMNS } from '../../engine/field.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import { isStandard, withSize, type Size } from '../../engine/size.ts';
import { MAX_TITLE, makeChapter, type Chapter } from '../../study/study.ts';
import { readPon2Steps } from '../foreign/pon2.ts';
import { chapterOfSteps } from '../foreign/steps.ts';
import { refuse } from '../problems.ts';
import { attempt } from '../result.ts';
import { withoutChat } from './chat.ts';
import { kindOf, type LineKind } from './line-kinds.ts';
import { readLines, splitLines, textOf, type Line } from './lines.ts';
import { fieldOfPlainRows, plainRowsIn, sizeOfPlainRows } from './plain-rows.ts';
import { fieldOfRows } from './rows.ts';
import { areSideBySide } from './side-by-side.ts';
import { refuseUnclear } from './words.ts';

const MOST_LINES = 300;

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

/** The rows from the first to the last. Anything else between them must not hide a second field. */
function rowsAmong(lines: readonly Line[], kinds: readonly LineKind[]): Line[] {
  const [first, last] = [kinds.indexOf('row'), kinds.lastIndexOf('row')];
  const shape = kinds
    .slice(first, last + 1)
    .map((kind) => (kind === 'row' ? 'r' : kind === 'blank' ? ' ' : '-'))
    .join('');
  if (/rr[ -]* [ -]*rr/.test(shape)) refuse('severalBoards');
  // A field has a blank line between all of its rows or none, so a row that stands apart is not surely its own.
  if (/^r[ -]* [ -]*rr/.test(shape)) refuseUnclear(lines[first]);
  if (/rr[ -]* [ -]*r$/.test(shape)) refuseUnclear(lines[last]);
  const between = lines.find(
    (line, at) => at > first && at < last && kinds[at] === 'prose' && line.tokens.length !== COLUMNS
  );
  if (between) refuseUnclear(between);
  return lines.slice(first, last + 1).filter((line, offset) => {
    const kind = kinds[first + offset];
    return kind === 'rule'
      ? /^[-—―−–]{6}$/.test(textOf(line)) && !line.source.includes('|')
      : kind !== 'blank';
  });
}

function titleOf(heading: string): string {
  const title = heading
    .replace(/^[\s#/]+/, '')
    .trim()
    .replace(/:$/, '');
  return title.length > MAX_TITLE ? '' : title;
}

/** The size that a text's rows suggest, whether or not they can all be read. */
export function sizeOfText(text: string): Size | undefined {
  const typed = splitLines(text);
  const plain = typed.length <= MOST_LINES && plainRowsIn(typed);
  return plain ? sizeOfPlainRows(plain) : undefined;
}

function readStandardText(text: string): Chapter {
  const typed = splitLines(text);
  const steps = takePon2Steps(typed);
  if (areSideBySide(typed)) refuse('sideBySide');
  const lines = readLines(typed);
  const kinds = withoutChat(lines, lines.map(kindOf));

  const isDigitRow = (at: number): boolean => kinds[at] === 'digits' && lines[at].tokens.length === COLUMNS;
  const first = kinds.indexOf('row');
  if (first < 0)
    refuse(kinds.includes('digits') || /^(\d[\s,]*){6,78}$/.test(text.trim()) ? 'bareDigits' : 'noField');
  const rows = rowsAmong(lines, kinds);
  const onlyZeros = rows.every((row) => /^[0.]*$/.test(textOf(row))) && kinds.includes('digits');
  if (onlyZeros || isDigitRow(first - 1) || isDigitRow(kinds.lastIndexOf('row') + 1)) refuse('bareDigits');

  const above = lines
    .slice(0, first)
    .filter(
      (line, index) =>
        kinds[index] === 'prose' && /[\p{L}\p{So}]/u.test(line.source) && !line.source.includes('[通]')
    );
  return {
    ...chapterOfSteps(fieldOfRows(rows), readPon2Steps(steps)),
    title: titleOf(above.at(-1)?.source ?? '')
  };
}

/**
 * Reads a field as people type and paste it: at `size` if its rows are that wide, and otherwise at 6 × 12.
 * A line of prose just above it becomes the title.
 */
export function readBoardText(text: string, size: Size): Chapter {
  const typed = splitLines(text);
  if (typed.length > MOST_LINES) refuse('tooManyLines', { limit: MOST_LINES });
  const plain = isStandard({ size }) ? undefined : plainRowsIn(typed);
  if (!plain) return readStandardText(text);
  if (plain.width !== size.columns) {
    const standard = attempt(() => readStandardText(text));
    // Rows that fit neither width are measured against the chapter's own.
    const fitsNeither = !standard.ok && standard.error.code === 'rowLength' && plain.width !== COLUMNS;
    if (!fitsNeither) return readStandardText(text);
  }
  const field = fieldOfPlainRows(plain, size);
  return makeChapter({ rules: withSize(DEFAULT_RULES, size), field, title: titleOf(plain.heading) });
}
