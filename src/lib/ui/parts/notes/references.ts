import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';

/** What some words of a note point at. */
export interface Target {
  cells?: number[];
  link?: number;
}

export interface Reference {
  type: 'reference';
  text: string;
  target: Target;
}

/** A Japanese IME types 「3、2」 for the keys of [3,2]. */
const BRACKETED = /([[［「【][^[［「【\]］」】\n]{2,16}[\]］」】])/;
const CELL = /^(\d+)[,、](\d+)$|^(\d+)列目?[,、]?(\d+)段目?$/;
const LINK = /^(?:link|リンク|りんく|連鎖)(\d+)$|^(\d+)連鎖目$/i;

const numbersIn = (text: string, pattern: RegExp): number[] =>
  pattern.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];

function targetOf(typed: string, { indexAt, isInField }: Grid): Target | undefined {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/(?<!\d)\s+|\s+(?![\s\d])/g, '');
  const [column, row] = numbersIn(text, CELL);
  if (isInField(column, row)) return { cells: [indexAt(column, row)] };
  const [link] = numbersIn(text, LINK);
  return link ? { link } : undefined;
}

/** Splits text at the cells and links that it names. Brackets that name neither stay as they are. */
export const withReferences = (text: string, grid: Grid): (string | Reference)[] =>
  text.split(BRACKETED).map((piece, order) => {
    const inside = piece.slice(1, -1);
    const target = order % 2 ? targetOf(inside, grid) : undefined;
    return target ? { type: 'reference', text: inside, target } : piece;
  });

/** The cells that a note names. */
export const cellsNamedIn = (note: string, grid: Grid = STANDARD_GRID): number[] =>
  withReferences(note, grid).flatMap((piece) =>
    typeof piece === 'string' ? [] : (piece.target.cells ?? [])
  );
