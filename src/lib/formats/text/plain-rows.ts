// Board text of any width. Rows can be taken out of chat, and blank cells placed, only at six cells.
import { NAMED_SIZES, SIZE_LIMITS, STANDARD_SIZE, isSize, type Size } from '../../engine/size.ts';
import { cellOf, withoutNames } from './glyphs.ts';
import type { Line } from './lines.ts';

/** Cells stand side by side, or with one separator between each two. */
function plainLine(source: string): Line {
  const bare = source.replace(/^\|(.*)\|$/, '$1').trim();
  const parted = bare.split(/ *[,;|\t] *| /);
  const words = parted.every((piece) => [...piece].length === 1) ? parted : bare.split(/\s+/);
  return { source, words, tokens: [...words.join('')].map((glyph, at) => ({ glyph, at })) };
}

export const plainLines = (typed: readonly string[]): Line[] =>
  typed
    .map((line) => withoutNames(line).normalize('NFKC').trim())
    .flatMap((line) => (/^[^\s/]+(\/[^\s/]+)+$/.test(line) ? line.split('/') : line))
    .map(plainLine);

/** The width of most lines that are all cells, or of the last among equals. */
export function widthOf(lines: readonly Line[]): number | undefined {
  const widths = lines
    .filter(({ tokens, words = [] }) => tokens.length && [1, tokens.length].includes(words.length))
    .filter(({ tokens }) => tokens.every(({ glyph }) => cellOf(glyph)))
    .map(({ tokens }) => tokens.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.toSorted((a, b) => votes(a) - votes(b)).at(-1);
}

/** A game's own size if that holds the rows, and otherwise their width at the usual height or more. */
export function sizeHolding(columns: number, rows: number): Size | undefined {
  const holds = (size: Size): boolean => size.columns === columns && size.rows + size.hidden >= rows;
  const { most } = SIZE_LIMITS.rows;
  const tall: Size = { columns, rows: Math.min(rows, most), hidden: rows > most + 1 ? 2 : 1 };
  const size = [...Object.values(NAMED_SIZES), { ...STANDARD_SIZE, columns }].find(holds) ?? tall;
  return isSize(size) ? size : undefined;
}
