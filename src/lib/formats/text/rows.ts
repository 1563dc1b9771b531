import { COLUMNS, type Field } from '../../engine/field.ts';
import type { Grid } from '../../engine/grid.ts';
import { refuse } from '../problems.ts';
import { cellOf, isSureEmpty } from './glyphs.ts';
import type { Line } from './lines.ts';

const isFull = (line: Line): boolean => line.tokens.length === COLUMNS;

/** Where the six columns stand in a line that leaves its empty cells blank, if that can be known. */
function columnPlaces(line: Line, rows: readonly Line[]): number[] | undefined {
  const evenly = (pitch: number): number[] => Array.from({ length: COLUMNS }, (_, column) => column * pitch);
  const full = rows.find((row) => isFull(row) && !row.wordsBefore);
  if (full) return full.tokens.map(({ at }) => at);
  if (line.pitch) return evenly(line.pitch);
  const packed = rows.every(({ tokens }) =>
    tokens.every(({ at }, order) => !order || at === tokens[order - 1].at + 1)
  );
  return packed && rows.length > 1 && rows.some(({ tokens }) => tokens[0]?.at === 0) ? evenly(1) : undefined;
}

/** A whole field on one line is cut into rows. */
function unrolled(rows: readonly Line[]): readonly Line[] {
  const [{ tokens, source }] = rows;
  if (rows.length > 1 || !tokens.length || tokens.length % COLUMNS) return rows;
  return Array.from({ length: tokens.length / COLUMNS }, (_, row) => ({
    source,
    tokens: tokens.slice(row * COLUMNS, (row + 1) * COLUMNS)
  }));
}

/** Only `loose` rows, which are six wide, may leave their empty cells blank or share one line. */
export function fieldOfRows(lines: readonly Line[], grid: Grid, loose: boolean): Field {
  const rows = loose ? unrolled(lines) : lines;
  const glyphs = rows.flatMap(({ tokens }) => tokens.map(({ glyph }) => glyph));
  const hasSureEmpty = glyphs.some(isSureEmpty);
  const marksEmpties = glyphs.some((glyph) => cellOf(glyph) === '.');

  const letters: string[] = [];
  for (const [index, line] of rows.entries()) {
    const { tokens } = line;
    const row = index + 1;
    const wrongLength = (): never =>
      refuse('rowLength', { row, length: tokens.length, ...(!loose && { columns: grid.columns }) });
    const cells = tokens.map(
      ({ glyph }, order) =>
        cellOf(glyph, hasSureEmpty) ?? refuse('unknownCell', { row, column: order + 1, text: glyph })
    );
    if (tokens.length === grid.columns) {
      letters.push(cells.join(''));
      continue;
    }
    // Where empty cells are written out, a short row is a slip, and nobody can tell which cell is missing.
    if (!loose || marksEmpties || tokens.length > COLUMNS) wrongLength();
    const places = columnPlaces(line, rows) ?? wrongLength();
    const placed = Array<string>(COLUMNS).fill('.');
    tokens.forEach(
      ({ at }, order) => (placed[places.includes(at) ? places.indexOf(at) : wrongLength()] = cells[order])
    );
    // So is one that leaves a puyo hanging over its missing end.
    const end = placed.findLastIndex((cell) => cell !== '.') + 1;
    if (!line.pitch && /[^.]/.test(letters.at(-1)?.slice(end) ?? '')) wrongLength();
    letters.push(placed.join(''));
  }
  while (letters.length > grid.rows && /^\.+$/.test(letters[0])) letters.shift();
  return letters.length > grid.rows
    ? refuse('tooManyRows', { rows: letters.length, limit: grid.rows })
    : grid.fieldFromRows(letters);
}
