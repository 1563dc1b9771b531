import {
  holdsRow,
  isAllCommon,
  isRowWord,
  isWholeRow,
  mayBeSmall,
  provesRareCells,
  refuseUnclear,
  scriptOf,
  wordsIn
} from './words.ts';

/** The rows that stand in a line of chat or code, and what stands on either side of them. */
export interface Embedded {
  before: string;
  rows: string[];
  after: string;
}

const SPREAD = /(?<![^\s"'[(])[^\s"',](?:(?: |["']?, ?["']?)[^\s"',](?![^\s"',\])])){5,}/gu;
const SEPARATORS = /[\s"',]/g;

/** Closes up `R G . . . .`, and parts a row from a question mark or an exclamation mark after it. */
const tidied = (line: string): string =>
  line
    .normalize('NFKC')
    .replace(SPREAD, (run) => (isAllCommon(run.replace(SEPARATORS, '')) ? run.replace(SEPARATORS, '') : run))
    .replace(/([^\s!?]{6})([!?]+)/gu, (all, row, marks) => (isWholeRow(row) ? `${row} ${marks}` : all));

/** A word beside a row that may be more of its cells, or a short row. */
function mayBeCells(word: string | undefined, row: string): boolean {
  if (!word || /[a-z]/.test(word) !== /[a-z]/.test(row) || !/[^\d-]/.test(word)) return false;
  return isAllCommon(word) || /^[A-Z]$/.test(word);
}

export function embeddedRows(line: string): Embedded | undefined {
  const text = tidied(line);
  const found = wordsIn(text);
  const words = found.map(([word]) => word);
  // A word in small letters is a row too in a list of rows, or where another row shows that the rarer cells are in play.
  const isList = words.length > 1 && !/[\w.]\s+[\w.]/.test(text) && /[/,;|]/.test(text);
  const hasRareCells = !/[:>]/.test(text) && words.every(mayBeSmall) && words.some(provesRareCells);
  const areRows = words.every(isWholeRow) && (isList || hasRareCells);
  const isRow = (word: string): boolean => areRows || isRowWord(word);
  let first = words.findIndex(isRow);
  let last = words.findLastIndex(isRow);
  if (first < 0) return undefined;

  const endOf = (at: number): number => found[at].index + words[at].length;
  const gapAfter = (at: number): string => text.slice(endOf(at), found[at + 1].index);
  const isSingle = first === last;
  // A sender's name may be spelt in cells.
  if (!isSingle && /[:>]/.test(gapAfter(first))) return undefined;
  const isBeside = (at: number, gap: number): boolean => at in words && !/[:>(]|\/\//.test(gapAfter(gap));
  const joins = (at: number, gap: number, row: string): boolean =>
    isBeside(at, gap) && (gapAfter(gap) === '/' || mayBeCells(words[at], row));
  while (joins(first - 1, first - 1, words[first])) first--;
  while (joins(last + 1, last, words[last])) last++;
  const rows = words.slice(first, last + 1);
  const isSlashed = first < last && gapAfter(first).includes('/');
  // Where spaces part the rows, a word such as `boring` may be one more.
  for (const at of isSlashed ? [] : [first - 1, last + 1])
    if (isBeside(at, Math.min(at, last)) && isWholeRow(words[at]) && [words[at], ...rows].every(mayBeSmall))
      refuseUnclear({ source: words[at] });
  if (isSingle && first < last && !isSlashed) return undefined;

  const [before, after] = [text.slice(0, found[first].index), text.slice(endOf(last))];
  const script = scriptOf(words[first]);
  if (holdsRow(before, script) || holdsRow(after, script)) return undefined;
  return { before, rows, after };
}
