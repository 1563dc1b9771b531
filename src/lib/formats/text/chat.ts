import { COLUMNS, type Field } from '../../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../../engine/grid.ts';
import { cellOf, isSureEmpty } from './glyphs.ts';
import type { LineKind } from './line-kinds.ts';
import { textOf, type Line } from './lines.ts';
import {
  countOf,
  holdsRow,
  isAllCommon,
  isColour,
  isCommonCell,
  isRowWord,
  isSayable,
  isWholeRow,
  mayBeSmall,
  provesRareCells,
  refuseUnclear,
  scriptOf,
  wordsIn,
  type Script
} from './words.ts';

type RowGuess = 'row' | 'prose' | 'unclear';

/** The script of most rows. Rows that no word could be count for more. */
function scriptOfRows(rows: readonly Line[]): Script | undefined {
  const weigh = (text: string): number => (isWholeRow(text) ? 4 : 1) * (isAllCommon(text) ? 2 : 1);
  // A first capital or a capital O proves nothing if a row that no word could be goes on in small letters.
  const goesOnSmall = rows
    .map(textOf)
    .some((text) => isWholeRow(text) && scriptOf(text) === 'lower' && !isSayable(text));
  const votes = (script: Script): number =>
    rows.map(textOf).reduce((sum, text) => {
      const own =
        scriptOf(goesOnSmall ? text.replaceAll('O', '') : text) ??
        (!goesOnSmall && /^[A-Z][^a-z]{5}$/.test(text) ? 'upper' : undefined);
      return sum + (own === script ? weigh(text) * (script === 'lower' ? 0.9 : 1) : 0);
    }, 0);
  const scripts: Script[] = ['upper', 'signs', 'lower'];
  return scripts.filter(votes).sort((a, b) => votes(b) - votes(a))[0];
}

/** A line of cells in another script than the rows is chat, unless it is too much like a row to pass over. */
function judgeOtherScript(line: Line): RowGuess {
  const text = textOf(line);
  // One sign six times over is as likely a cheer.
  if (isWholeRow(text) && (scriptOf(text) !== 'lower' || /\.[a-z]/.test(text)))
    return new Set(text).size > 1 ? 'row' : 'unclear';
  if (wordsIn(line.source).some(([word]) => isRowWord(word))) return 'unclear';
  const length = [...text].length;
  if (length >= COLUMNS && length % COLUMNS === 0 && isAllCommon(text)) return 'unclear';
  const cells = countOf(text, (glyph) => isColour(glyph) || isSureEmpty(glyph));
  return length >= 5 && cells >= 5 ? 'unclear' : 'prose';
}

/** Several words whose letters only happen to add up to a row. Cells may be typed singly, or in even groups. */
function isSentence(line: Line): boolean {
  const { words = [] } = line;
  const sizes = new Set(words.map((word) => [...word.normalize('NFKC')].length));
  if (words.length < 2 || line.tokens.length % COLUMNS || (sizes.size === 1 && sizes.has(1))) return false;
  const isPlain = [...textOf(line)].every((glyph) => isColour(glyph) || isSureEmpty(glyph));
  return (
    sizes.size > 1 ||
    !isPlain ||
    new Set(words).size === 1 ||
    words.some((word) => /^(gg|\.{3})$/i.test(word))
  );
}

/** A row in a sentence may only be spoken of. The field's own rows have their words on the outer side. */
function isOnlyMentioned(line: Line, others: readonly Line[], isTop: boolean): boolean {
  const text = textOf(line);
  const neighbour = others.at(isTop ? 0 : -1);
  if (!line.wordsBefore && !line.wordsAfter) return false;
  if (isWholeRow(text) && !isAllCommon(text) && others.every((row) => isAllCommon(textOf(row)))) return true;
  if (/^([a-z]*o[a-z]*|grr|brr|brb)\.*$/i.test(text) && /[a-z]/.test(text)) return true;
  if (!neighbour) return !countOf(text, isColour);
  if (isTop) return Boolean(line.wordsAfter && !neighbour.wordsAfter);
  return (
    !countOf(text, (glyph) => cellOf(glyph) !== '.') || Boolean(line.wordsBefore && !neighbour.wordsBefore)
  );
}

/** Rare cells among mostly colours and empty cells, which no word has. */
function hasRareCellsInPlay(row: Line): boolean {
  const text = textOf(row);
  return !isAllCommon(text) && countOf(text, (glyph) => isColour(glyph) || isSureEmpty(glyph)) >= 5;
}

/** Six letters, with a rare cell that no other row has. */
const isShoutLike = (row: string, others: readonly string[]): boolean =>
  /^[A-Z]{6}$/.test(row) &&
  [...row].some((cell) => !isCommonCell(cell) && !others.some((other) => other.includes(cell)));

const isFullWidth = ({ source }: Line): boolean => /[Ａ-Ｚ]/.test(source);
const isEmbedded = (line: Line): boolean => line.wordsBefore !== undefined;

/** A field's own text must read back, so a shout is doubted only where the other rows were typed otherwise. */
const mayBeShout = (line: Line, others: readonly Line[]): boolean =>
  isShoutLike(textOf(line), others.map(textOf)) &&
  others.some(
    (row) => isEmbedded(row) || (isFullWidth(line) && !isFullWidth(row) && /[A-Z]/.test(row.source))
  );

const marksEmpties = (rows: readonly Line[]): boolean =>
  rows.some((row) => countOf(textOf(row), (glyph) => cellOf(glyph) === '.'));

const isInGroups = ({ words = [], tokens }: Line): boolean =>
  words.length > 1 && words.length < tokens.length && tokens.length % COLUMNS === 0;

const groupingOf = ({ words = [] }: Line): string => words.map((word) => [...word].length).join();

/** Whether every row is typed in the same groups, such as `RGB YYR`. Words in small letters may be so by chance. */
const isGroupedAlike = (line: Line, others: readonly Line[]): boolean =>
  isInGroups(line) &&
  /^(\d)(,\1)+$/.test(groupingOf(line)) &&
  others.every((row) => groupingOf(row) === groupingOf(line)) &&
  (others.length > 0 ||
    !/[a-z]/.test(textOf(line)) ||
    marksEmpties([line]) ||
    (isAllCommon(textOf(line)) && !line.words!.every(isSayable)));

/** Pairs are written like this: RG BB YR. A field's rows are either all so or none. */
const mayBePairs = (line: Line, others: readonly Line[]): boolean =>
  isInGroups(line) &&
  isAllCommon(textOf(line)) &&
  (!others.some(isInGroups) || others.some((row) => row.tokens.length >= COLUMNS && !isInGroups(row)));

/** Judges the top or the bottom line of cells by the other rows. */
function judgeEdge(
  line: Line,
  others: readonly Line[],
  script: Script | undefined,
  isTop: boolean
): RowGuess {
  const text = textOf(line);
  const rest = others.map(textOf).join('');
  if (line.pitch || isGroupedAlike(line, others)) return 'row';
  if (isSentence(line)) return countOf(text, isCommonCell) >= 5 ? 'unclear' : 'prose';
  if (others.length) {
    if (mayBePairs(line, others)) return 'unclear';
    if (/^(\.{1,3}|[\d:,]{1,5})$/.test(text) && !rest.includes('0')) return 'prose';
    if (/^([_ー])\1+$/.test(text) && !rest.includes(text[0])) return 'prose';
    if (!isTop && /^[…。・\s]+$/.test(line.source) && !rest.includes(line.source.trim()[0])) return 'unclear';
    // An ojama may be written in the other case throughout.
    const own = scriptOf(text.replace(/o/gi, (ojama) => (rest.includes(ojama) ? '' : ojama)));
    if (own && script && own !== script) return judgeOtherScript(line);
  }
  if (isOnlyMentioned(line, others, isTop)) return 'unclear';
  if (!others.length || !/^[a-z]+\.*$/i.test(line.source.normalize('NFKC').trim())) return 'row';

  if (mayBeShout(line, others)) return 'unclear';
  if (!isSayable(text)) return 'row';
  if (script === 'lower' && !isAllCommon(text) && !others.some(hasRareCellsInPlay)) return 'unclear';
  const isIndented = others.some(({ tokens }) => tokens[0]?.at < line.tokens[0].at);
  if (text.length >= COLUMNS || line.source.length === COLUMNS || isIndented) return 'row';
  const othersAreFull = others.every(({ tokens }) => tokens.length === COLUMNS);
  return /o.*[^o]|[^o].*o|^(gg|brb|[bg]rr)$/i.test(text) && (othersAreFull || !/o/i.test(rest))
    ? 'unclear'
    : 'row';
}

/** Beside a field, a framed line or six signs in the field's script are a row with cells that are not known. */
function isSpoiltRow(line: Line, script: Script | undefined): boolean {
  const text = textOf(line);
  if (line.pitch && /[|│┃｜║]/.test(line.source)) return true;
  if (/\S\S +\S|\S +\S\S|[:[\]]/.test(line.source.trim()) && !line.pitch) return false;
  if (!/^[a-z]/i.test(text.replace(/^[._-]+/, '')) || scriptOf(text) !== script) return false;
  const common = countOf(text, isCommonCell);
  if (line.tokens.length === COLUMNS) return common >= 4 || new Set(text).size < 5;
  return (
    script === 'upper' && Math.abs(line.tokens.length - COLUMNS) === 1 && common >= 3 && text.includes('.')
  );
}

/** At least this many cells that end or begin a sentence may be a short row. */
function mayHoldShortRow(line: Line, script: Script | undefined, isTop: boolean, least: number): boolean {
  const words = wordsIn(line.source.normalize('NFKC'));
  const word = words.at(isTop ? -1 : 0)?.[0] ?? '';
  if (words.length < 2 || (/[a-z]/.test(word) && (script !== 'lower' || /o/.test(word)))) return false;
  return [...word].length >= least && isAllCommon(word) && countOf(word, isColour) > 0;
}

/** Beside rows in small letters, any word that is spelt in cells may be one more. */
function mayBeSmallRow({ source, words = [] }: Line, rows: readonly Line[], isTop: boolean): boolean {
  const word = wordsIn(words.join(' ')).at(isTop ? -1 : 0)?.[0] ?? '';
  const hasBlanks = !marksEmpties(rows) && /^[ rgbyponhsiw]{1,6}$/.test(source);
  const isRow = hasBlanks || (isWholeRow(word) && !/[:>]\s*$/.test(source));
  return isRow && [word, ...rows.map(textOf)].every(mayBeSmall);
}

/** The rarer cells make a row look like prose. Where they are seen to be in play, any line of cells may be a row. */
function withRareRows(lines: readonly Line[], kinds: readonly LineKind[]): LineKind[] {
  const rows = lines.filter((_, at) => kinds[at] === 'row');
  const script = scriptOfRows(rows);
  const hasBlanks = rows.some(({ tokens }) => tokens.length < COLUMNS);
  const fits = (line: Line): boolean =>
    /^[.rgbyponhsiw]{1,6}$/i.test(textOf(line)) &&
    !(/^[A-Z][a-z]+$/.test(line.source) && isSayable(line.source)) &&
    (scriptOf(textOf(line)) ?? script) === script &&
    (line.tokens.length === COLUMNS || !marksEmpties(rows));
  const inPlay = lines.some(
    (line, at) =>
      (kinds[at] === 'row' || (fits(line) && (hasBlanks || line.source.includes(' ')))) &&
      line.words?.some(provesRareCells)
  );
  return kinds.map((kind, at) => (kind === 'prose' && inPlay && fits(lines[at]) ? 'row' : kind));
}

/** Settles where the field ends and the chat begins, or refuses the line that could be either. */
export function withoutChat(lines: readonly Line[], guessed: readonly LineKind[]): LineKind[] {
  const kinds = withRareRows(lines, guessed);
  const rowsBut = (at: number): Line[] => lines.filter((_, index) => index !== at && kinds[index] === 'row');
  const edge = (isTop: boolean): number => (isTop ? kinds.indexOf('row') : kinds.lastIndexOf('row'));
  const script = scriptOfRows(rowsBut(-1));
  const unclear: Line[] = [];

  for (const isTop of [true, false])
    for (let at = edge(isTop); at >= 0; at = edge(isTop)) {
      const mayBeWords =
        guessed[at] === 'prose' &&
        !isSpoiltRow(lines[at], script) &&
        lines[at].source.split(' ').every(isSayable);
      const verdict = mayBeWords ? 'unclear' : judgeEdge(lines[at], rowsBut(at), script, isTop);
      if (verdict === 'row') break;
      if (verdict === 'unclear') unclear.push(lines[at]);
      kinds[at] = 'prose';
    }
  if (unclear.length) refuseUnclear(unclear[0]);

  const shortest = marksEmpties(rowsBut(-1)) ? 3 : 1;
  for (const isTop of [true, false]) {
    const step = isTop ? -1 : 1;
    if (edge(isTop) < 0) break;
    let at = edge(isTop) + step;
    while (kinds[at] === 'blank') at += step;
    if (guessed[at] === 'prose' && isSpoiltRow(lines[at], script)) kinds[at] = 'row';
    else if (guessed[at] === 'prose' && mayHoldShortRow(lines[at], script, isTop, shortest))
      refuseUnclear(lines[at]);
    // Where the rows touch each other, another would touch them too.
    const beyond = kinds[edge(isTop) - step] === 'row' ? edge(isTop) + step : at;
    if (kinds[beyond] === 'prose' && mayBeSmallRow(lines[beyond], rowsBut(-1), isTop))
      refuseUnclear(lines[beyond]);
  }
  const hidden = lines.find(
    (line, at) => guessed[at] === 'prose' && kinds[at] === 'prose' && holdsRow(line.source, script)
  );
  return hidden ? refuseUnclear(hidden) : kinds;
}

/** A top or bottom row that was read from the text, but may be a shout, or a word in small letters such as `groggy`. */
export function shoutLikeRow(field: Field, text: string, grid: Grid = STANDARD_GRID): string | undefined {
  const rows = grid.rowsOfField(field);
  const othersOf = (row: string): string[] => rows.filter((other) => other !== row);
  const isWord = (row: string): boolean => /o/.test(row) && isSayable(row) && text.includes(row);
  const outer = [...rows.slice(0, 1), ...rows.slice(-1)];
  return (
    outer.find((row) => text.includes(row) && isShoutLike(row, othersOf(row))) ??
    outer.map((row) => row.toLowerCase()).find(isWord)
  );
}
