// The rows of one board are written alike. The surest rows set the pattern, and every other line is held against them.
import { cellOf, isSureEmpty } from './glyphs.ts';
import { textOf, type Line } from './lines.ts';
import {
  countOf,
  holdsRow,
  isAllCommon,
  isColour,
  isCommonCell,
  isSayable,
  scriptOf,
  wordsIn
} from './words.ts';
import type { Script } from './words.ts';

/** A `row` that is spoilt is refused later, with its cause. A `doubtful` line is left out and shown. */
export type Verdict = 'row' | 'prose' | 'doubtful' | 'unclear';

export const isCells = ({ tokens }: Line): boolean => tokens.every(({ glyph }) => cellOf(glyph));
const isVacant = ({ tokens }: Line): boolean => tokens.every(({ glyph }) => cellOf(glyph) === '.');
const isLetters = (text: string): boolean => /^@?[a-z]+\.*$/i.test(text);
const isFramed = ({ pitch, source }: Line): boolean => Boolean(pitch) || /^\|.*\|$/.test(source);
const isApart = (line: Line): boolean => isFramed(line) || line.words?.length !== 1;
const isSpelt = ({ words, tokens }: Line): boolean => words?.length === tokens.length;
const isPlain = (glyph: string): boolean => isColour(glyph) || isSureEmpty(glyph);

/** Cells that spell words or a cheer. The letters of the rarer cells are common in words. */
function mayBeSaid(line: Line): boolean {
  const text = textOf(line);
  if (isFramed(line) || !line.words || isSpelt(line)) return false;
  if (!isLetters(text)) return /^([^.])\1+$/u.test(text);
  return !isAllCommon(text) || line.words.every(isSayable);
}

/** How a whole row is parted, if it is typed like `RGB YYR` or like the pairs `RG BB YR`. */
const groupsOf = ({ words = [], tokens }: Line, width: number): string =>
  words.length > 1 && words.length < tokens.length && tokens.length % width === 0
    ? words.map((word) => [...word.normalize('NFKC')].length).join()
    : '';

/** How surely a line is a row by itself. Lines that could be words rank between `vacant` and `sure`. */
export const SURENESS = { none: 0, vacant: 1, said: 2, spoilt: 3, likely: 4, unsaid: 6, sure: 10 };

export function surenessOf(line: Line, width: number): number {
  const text = textOf(line);
  const { length } = line.tokens;
  const isWhole = length >= width || Boolean(line.pitch);
  const groups = groupsOf(line, width);
  if (isVacant(line)) return isWhole ? SURENESS.vacant : SURENESS.none;
  if (line.wordsBefore !== undefined && !mayBeSaid(line)) return SURENESS.sure;
  if (!isCells(line))
    return countOf(text, isPlain) >= Math.max(4, 0.8 * length) && !isLetters(text)
      ? SURENESS.spoilt
      : SURENESS.none;
  const isUneven = groups
    ? !/^(\d)(,\1)+$/.test(groups)
    : !isAllCommon(text) && !line.pitch && length % width;
  if (isUneven) return SURENESS.none;
  if (isWhole && !groups && !mayBeSaid(line)) return SURENESS.sure;
  if (!isWhole && (/^([^a-z])\1*$/iu.test(text) || text === 'GG')) return SURENESS.said;
  const signs = (isWhole ? 1.5 : 0) + Number(isAllCommon(text)) + Number(!/[a-z]/.test(text));
  return signs + (isWhole && !(mayBeSaid(line) && isSayable(text)) ? SURENESS.unsaid : SURENESS.said);
}

/** The script of most rows. */
function scriptOfRows(rows: readonly Line[]): Script | undefined {
  const scripts = rows.flatMap((row) => scriptOf(textOf(row).replace(/o/gi, '.')) ?? []);
  const votes = (script: Script): number => scripts.filter((other) => other === script).length;
  const text = rows.map(textOf).join('');
  return scripts.toSorted((a, b) => votes(b) - votes(a))[0] ?? scriptOf(` ${text}`);
}

const isEmoji = (line: Line): boolean => /\p{Extended_Pictographic}/u.test(textOf(line));
const isFullWidth = ({ source }: Line): boolean => /[Ａ-Ｚ]/.test(source);

/** Whether a line is in the rows' script. An ojama may be written in the other letter case. */
function isInScript(line: Line, rows: readonly Line[], width: number): boolean {
  const used = rows.map(textOf).join('');
  const isWhole = line.tokens.length === width || line.source.startsWith(' ');
  const theirs = scriptOfRows(rows);
  const isOjama = (glyph: string): boolean => theirs !== 'signs' && (isWhole || used.includes(glyph));
  const own = scriptOf(textOf(line).replace(/o/gi, (glyph) => (isOjama(glyph) ? '.' : glyph)));
  return (!own || !theirs || own === theirs) && (!isFullWidth(line) || rows.some(isFullWidth));
}

const hasNewRareCell = (text: string, rows: readonly Line[]): boolean =>
  [...text].some((glyph) => !isCommonCell(glyph) && !rows.some((row) => textOf(row).includes(glyph)));

const marksEmpties = (rows: readonly Line[]): boolean =>
  rows.some(({ tokens }) => tokens.some(({ glyph }) => cellOf(glyph) === '.'));

/** A line that is not all cells is a row with slips in it, or prose that may begin or end with a short row. */
function judgeMixed(line: Line, rows: readonly Line[], width: number, isAbove: boolean): Verdict {
  const text = textOf(line);
  const { length } = line.tokens;
  if (line.pitch && /[|│┃｜║]/.test(line.source)) return 'row';
  const words = wordsIn(line.source.normalize('NFKC')).map(([word]) => word);
  const isOneWord = !/\S\S +\S|\S +\S\S/.test(line.words?.join(' ') ?? '');
  if (
    isOneWord &&
    Math.abs(length - width) <= 1 &&
    isInScript(line, rows, width) &&
    !/[A-Z][a-z]*[aeu]/.test(text)
  ) {
    const used = rows.map(textOf).join('');
    const common = countOf(
      text,
      (glyph) => isCommonCell(glyph) && (!/[-0]/.test(glyph) || used.includes(glyph))
    );
    const hasRun = length === width && /([a-z])\1\1/i.test(text) && scriptOfRows(rows) !== 'signs';
    if (hasRun || (common >= width - 2 && common > 1 && (length === width || !/[aeu]/i.test(text))))
      return 'row';
    if (/^[A-Z.]+$/.test(text) && text.includes('.') && common >= 3) return 'row';
    if (common >= length / 2 || (/^[a-z.]+$/i.test(text) && length === width)) return 'doubtful';
  }
  const isAlike = (word: string): boolean => scriptOf(word) !== 'lower' || scriptOfRows(rows) === 'lower';
  const spelt = words.filter(
    (word) => words.length > 1 && isAlike(word) && countOf(word, (glyph) => !isSureEmpty(glyph))
  );
  const nearest = words.at(isAbove ? -1 : 0) ?? '';
  const mayBeShortRow =
    spelt.includes(nearest) && countOf(nearest, isColour) && isAllCommon(nearest) && !nearest.includes('o');
  if (mayBeShortRow && [...nearest].length >= (marksEmpties(rows) ? 3 : 1)) return 'unclear';
  const isAligned = line.source.includes('  ') && [...nearest].every((glyph) => cellOf(glyph));
  const endsInCells = !marksEmpties(rows) && spelt.includes(nearest) && (isAllCommon(nearest) || isAligned);
  const holdsCells = spelt.some((word) => [...word].length === width && countOf(word, cellOf) === width);
  return endsInCells || holdsCells || (isCells(line) && isInScript(line, rows, width)) ? 'doubtful' : 'prose';
}

/** A line of cells that could be said is a row only if it is written like the rows. */
function judgeSaid(line: Line, rows: readonly Line[], width: number): Verdict {
  const text = textOf(line);
  const isWhole = line.tokens.length === width;
  const isIndented = line.tokens[0].at > Math.min(...rows.map(({ tokens }) => tokens[0]?.at ?? Infinity));
  const isBare = !isIndented && isSayable(text) && rows.every((row) => (isWhole ? isApart(row) : row.pitch));
  if (isBare || !isInScript(line, rows, width) || /^\s*(@|[a-z]+ (?=[A-Za-z]+$))[A-Z][a-z]/.test(line.source))
    return !isWhole ? 'prose' : /^[ -~]+$/.test(line.source) ? 'doubtful' : 'unclear';
  // T and K are seldom typed for cells, and often in short words such as GTR.
  const isShort =
    text.length <= 4 || (text.length > width && line.words!.every(({ length }) => length < width));
  if (isShort && hasNewRareCell(text, rows) && /[tk]/i.test(text)) return isWhole ? 'doubtful' : 'prose';
  if (line.tokens.length > width) return isAllCommon(text) ? 'unclear' : 'doubtful';
  if (isWhole) {
    // A field's own text is bare capitals, and must read back whatever it spells.
    const isOwnText = scriptOf(text) !== 'lower' && rows.every((row) => row.wordsBefore === undefined);
    const hasRareRow = rows.some((row) => !isAllCommon(textOf(row)) && !isSayable(textOf(row)));
    if (isOwnText || line.isListed || isAllCommon(text) || !isSayable(text)) return 'row';
    const isName =
      /^[A-Z][a-z]+$/.test(line.source) && !rows.every((row) => /^\s*[A-Z]\S{2,5}$/.test(row.source));
    if (hasRareRow && (!isName || countOf(text, isCommonCell) >= width - 2)) return 'row';
    return isName ? 'doubtful' : 'unclear';
  }
  if (marksEmpties(rows))
    return isAllCommon(text)
      ? 'unclear'
      : line.tokens.length === width - 1 || !isSayable(text)
        ? 'doubtful'
        : 'prose';
  if (hasNewRareCell(text, rows) && /[tkj]/i.test(text)) return 'prose';
  const isPhrase =
    /^[a-z]+( [a-z]+)+$/i.test(line.source) && !isAllCommon(text) && line.words!.every(isSayable);
  if (isPhrase && rows.every((row) => row.tokens.length === width && (!isApart(row) || isSpelt(row))))
    return 'doubtful';
  if (isIndented || (line.source.includes('  ') && !isSayable(text))) return 'row';
  if (hasNewRareCell(text, rows) && line.words!.every(isSayable))
    return line.source.includes('  ') ? 'unclear' : 'doubtful';
  const areWhole = rows.every(({ tokens }) => tokens.length % width === 0);
  if (isApart(line) || line.source.length === width) return 'row';
  if (areWhole && !isAllCommon(text) && isSayable(text)) return 'doubtful';
  return areWhole && /o.*[^o]|[^o].*o|^(gg|brb|[bg]rr)$/i.test(text) ? 'unclear' : 'row';
}

/** What a line above or below the rows is. */
export function judge(line: Line, rows: readonly Line[], width: number, isAbove: boolean): Verdict {
  const text = textOf(line);
  if (isVacant(line)) {
    const isOrnament =
      /^[_ー…。・\s]+$/.test(line.source) &&
      !rows.some(({ source }) => source.includes(line.source.trim()[0]));
    if (!line.tokens.length) return marksEmpties(rows) ? 'prose' : 'row';
    return !line.pitch && (isOrnament || line.tokens.length <= width / 2) ? 'prose' : 'row';
  }
  const groups = groupsOf(line, width);
  if (isCells(line) && groups)
    if (rows.some((row) => groupsOf(row, width) === groups)) return 'row';
    else return countOf(text, isCommonCell) >= width - 1 ? 'unclear' : 'doubtful';
  if (isCells(line) && mayBeSaid(line)) return judgeSaid(line, rows, width);
  const fits = isAllCommon(text) || line.pitch || (!marksEmpties(rows) && line.tokens.length <= width);
  if (isCells(line) && fits && isInScript(line, rows, width)) return 'row';
  const verdict = judgeMixed(line, rows, width, isAbove);
  return verdict !== 'row' && holdsRow(line.source, scriptOfRows(rows)) ? 'unclear' : verdict;
}

/** Whether an outer row may be chat that only happens to be written like the others. */
export function mayBeChat(line: Line, others: readonly Line[], width: number): boolean {
  const text = textOf(line);
  if (others.length && !isVacant(line) && !isInScript(line, others, width)) return true;
  const isWhole = ({ tokens }: Line): boolean => tokens.length === width;
  const isBare = !/\s/.test(line.source);
  const isUnlike = (row: Line): boolean =>
    isEmoji(line) !== isEmoji(row) || (isWhole(row) && (!isWhole(line) || isApart(row)));
  if (others.length && isBare && !isApart(line) && others.every(isUnlike)) return true;
  if (!mayBeSaid(line) || !isLetters(text) || line.tokens[0].at || /^[^o]*\.$|^O+\.*$/i.test(text))
    return false;
  if (/^([A-Z])\1+$/.test(text) && !isAllCommon(text)) return hasNewRareCell(text, others);
  if (!isSayable(text)) return /[oi]/i.test(text) && hasNewRareCell(text, others);
  // Capitals are a field's own text, so they are doubted only for a drawl, or for a cell that no other row has.
  const isNew = (glyph: string): boolean => !others.some((row) => textOf(row).includes(glyph));
  if (/^[A-Z]+$/.test(text) && !/OOO/.test(text) && !text.match(/[^RGBYP]/g)?.some(isNew))
    return /(.)\1{4}|^(GG|BRB|[BG]RR)$/.test(text);
  return /[oi@]|(.)\1{3}|^(gg|brb|[bg]rr)/i.test(text);
}
