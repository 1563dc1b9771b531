// Board text of any width. Chat and blank cells can be told from rows only at six cells, so these rows must be plain.
import type { Field } from '../../engine/field.ts';
import { gridOf } from '../../engine/grid.ts';
import { NAMED_SIZES, SIZE_LIMITS, STANDARD_SIZE, isSize, type Size } from '../../engine/size.ts';
import { refuse } from '../problems.ts';
import { cellOf, isSureEmpty, withoutNames } from './glyphs.ts';
import { countOf, holdsRow, isColour, refuseUnclear, scriptOf, wordsIn } from './words.ts';

export interface PlainRows {
  /** That of most rows. */
  width: number;
  /** The glyphs of each line from the first row to the last. */
  rows: string[][];
  /** The last line of prose above them. */
  heading: string;
}

/** Cells stand side by side, or with one separator between each two. */
function glyphsOf(line: string): string[] {
  const bare = line.replace(/^\|(.*)\|$/, '$1').trim();
  const parted = bare.split(/ *[,;|\t] *| /);
  return parted.every((piece) => [...piece].length === 1) ? parted : [...bare];
}

const isAllCells = (glyphs: readonly string[]): boolean =>
  glyphs.length > 0 && glyphs.every((glyph) => cellOf(glyph));

/** Words in which no row of this width could hide, even one with a slip. */
function isProse(line: string, width: number, isSmall: boolean): boolean {
  const glyphs = glyphsOf(line);
  const counts = (glyph: string): unknown => cellOf(glyph) && (isSmall || !/[a-z]/.test(glyph));
  const mayBeRow = (word: string): boolean => [...word].length >= width - 1 && countOf(word, counts) >= 2;
  return (
    glyphs.some((glyph) => /\p{L}/u.test(glyph) && !cellOf(glyph)) &&
    (glyphs.length !== width || glyphs.includes(' ')) &&
    !wordsIn(line).some(([word]) => mayBeRow(word)) &&
    !holdsRow(line, isSmall ? 'lower' : 'upper')
  );
}

export function plainRowsIn(typed: readonly string[]): PlainRows | undefined {
  const lines = typed
    .map((line) => withoutNames(line).normalize('NFKC').trim())
    .flatMap((line) => (/^[^\s/]+(\/[^\s/]+)+$/.test(line) ? line.split('/') : line));
  const whole = lines.map(glyphsOf).filter(isAllCells);
  if (!whole.length) return undefined;
  const votes = (width: number): number => whole.filter(({ length }) => length === width).length;
  const width = whole
    .map(({ length }) => length)
    .reduce((best, other) => (votes(other) < votes(best) ? best : other));
  const isSmall = whole.some((glyphs) => scriptOf(glyphs.join('')) === 'lower');
  const isRow = (line: string): boolean => line !== '' && !isProse(line, width, isSmall);
  const first = lines.findIndex(isRow);
  return {
    width,
    rows: lines.slice(first, lines.findLastIndex(isRow) + 1).map(glyphsOf),
    heading: lines.slice(0, first).findLast(Boolean) ?? ''
  };
}

export function fieldOfPlainRows({ rows }: PlainRows, size: Size): Field {
  const grid = gridOf({ size });
  if (rows.some((glyphs) => !glyphs.length)) refuse('severalBoards');
  const hasSureEmpty = rows.flat().some(isSureEmpty);
  const letters = rows.map((glyphs, index) => {
    const row = index + 1;
    const cells = glyphs.map(
      (text, at) => cellOf(text, hasSureEmpty) ?? refuse('unknownCell', { row, column: at + 1, text })
    );
    if (cells.length !== size.columns)
      refuse('rowLength', { row, length: cells.length, columns: size.columns });
    return cells.join('');
  });
  // A word such as `boy` is spelt in cells too.
  const texts = rows.map((glyphs) => glyphs.join(''));
  const small = texts.find((text) => scriptOf(text) === 'lower');
  if (small && texts.some((text) => (scriptOf(text) ?? 'lower') !== 'lower'))
    refuseUnclear({ source: small });
  while (letters.length > grid.rows && /^\.+$/.test(letters[0])) letters.shift();
  if (letters.length > grid.rows) refuse('tooManyRows', { rows: letters.length, limit: grid.rows });
  return grid.fieldFromRows(letters);
}

/** A game's own size if that holds the rows, and otherwise their width at the usual height or more. */
export function sizeOfPlainRows({ width, rows }: PlainRows): Size | undefined {
  const isWord = rows.length === 1 && /^[a-z]+\.*$/.test(rows[0].slice(1).join(''));
  if (isWord || !rows.flat().some(isColour)) return undefined;
  const holds = (size: Size): boolean => size.columns === width && size.rows + size.hidden >= rows.length;
  const tall: Size = {
    columns: width,
    rows: Math.min(rows.length, SIZE_LIMITS.rows.most),
    hidden: rows.length > SIZE_LIMITS.rows.most + 1 ? 2 : 1
  };
  const size = [...Object.values(NAMED_SIZES), { ...STANDARD_SIZE, columns: width }].find(holds) ?? tall;
  return isSize(size) ? size : undefined;
}
