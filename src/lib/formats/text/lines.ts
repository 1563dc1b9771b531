import { COLUMNS } from '../../engine/field.ts';
import { embeddedRows } from './embedded.ts';
import { cellOf, withoutNames } from './glyphs.ts';
import { holdsRow, isRowWord, isWholeRow, wordsIn } from './words.ts';

/** A character that is not a space, and how far from the left it stands. */
export interface Token {
  glyph: string;
  at: number;
}

export interface Line {
  /** As it was typed. */
  source: string;
  tokens: Token[];
  /** Where the line is framed or has separators, the distance from one cell to the next. */
  pitch?: number;
  /** The tokens as spaces group them, where the line has no other separator. */
  words?: string[];
  /** Set on one of several rows that were typed on one line. */
  isListed?: boolean;
  hasBullet?: boolean;
  /** Set on a row that was taken out of a sentence. */
  wordsBefore?: boolean;
  wordsAfter?: boolean;
}

export const textOf = ({ tokens }: Line): string => tokens.map(({ glyph }) => glyph).join('');

/** A longer line cannot be part of a field, and stands as this word. The limit also bounds every pattern here. */
const PROSE = 'text';
const LONGEST_LINE = 600;
const WIDE = /[\p{Extended_Pictographic}\u3000-\u9fff\uff01-\uff60]/u;
const BARS = /[|¦│┃║]/g;
const FRAME = /^[^|]*\|(.*)\|[^|]*$|^\s*#(.{6})#\s*$|^\s*\[(.{6})\]\s*$/u;
const ROW_NUMBER =
  /^(?!\s*\d+:\d\d\b)\s*(?:row ?)?(?:1[0-3]|0?[1-9])(?:段目?)?(?:[:)]|\.(?= \S{6})|(?=\|)|[\t,; ])(?=[^1-9]*$)/i;
const BULLET = /^\s*[*•-] (?=\S{6}\s*$)/u;
const REMARK = /\s+(\/\/|# |<-|←|(?<!\s\S\s(?=0))\d{1,2}\s*$).*/;

const QUOTING = /^(?: *(?:[>＞] ?)+)?/;
const FENCE = /^\s*(?:```|~~~)(?![rgbypo ]{6}$)(?:[a-z]{0,5}|plaintext)\s*$|`+/g;
const STRING = /(["'])([^"',]{6})\1/g;

/** Discord's `>>>` quotes the lines after it too. */
const depthOf = (line: string): number => QUOTING.exec(line)![0].replace(/^>>> | /g, '').length;

/** Splits text at every kind of line end, without invisible characters and code fences. A change of quoting becomes a rule. */
export function splitLines(text: string): string[] {
  const isString = /^\s*"[^"]+"\s*$/.test(text) && /\n|\\n/.test(text.trim());
  return (isString ? text.replaceAll('"', '') : text)
    .replace(/(\r?\n){3,}/g, '\n\n')
    .replace(/\\n(?=["'])|\p{Cf}|\p{Variation_Selector}/gu, '')
    .split(/\r\n|\\r\\n|\\n|<br ?\/?>|[\r\n\v\f\u0085\u2028\u2029]/)
    .map((line) => (line.trimEnd().length > LONGEST_LINE ? PROSE : line.slice(0, LONGEST_LINE)))
    .flatMap((line, at, lines) => [
      ...(at && depthOf(line) !== depthOf(lines[at - 1]) && line.trim() && lines[at - 1].trim()
        ? ['===']
        : []),
      line.replace(QUOTING, '').replace(FENCE, '')
    ]);
}

/** Emoji and Japanese characters take two places, as they do on a screen. */
function tokensOf(text: string): { tokens: Token[]; width: number } {
  const tokens: Token[] = [];
  let width = 0;
  for (const character of text)
    for (const glyph of character.normalize('NFKC')) {
      if (glyph.trim()) tokens.push({ glyph, at: width });
      width += WIDE.test(character) ? 2 : 1;
    }
  return { tokens, width };
}

function separatedTokens(text: string): Token[] | undefined {
  for (const separator of ['\t', ',', ';', '|', '、', '/']) {
    const cells = text
      .normalize('NFKC')
      .split(separator)
      .map((cell) => cell.replace(/["'“”‘’[\]]/g, '').trim());
    if (cells.length > 1 && cells.every((cell) => [...cell].length <= 1))
      return cells.flatMap((glyph, at) => (glyph ? [{ glyph, at }] : []));
  }
  return undefined;
}

function readLine(source: string): Line {
  const barred = source.replaceAll('｜', '|').replace(BARS, '|');
  const unnumbered = barred.replace(ROW_NUMBER, '');
  const frame = FRAME.exec(unnumbered);
  const framed = frame && (frame[1] ?? frame[2] ?? frame[3]);
  const inner =
    framed ??
    unnumbered
      .replace(REMARK, '')
      .replace(BULLET, '')
      .replace(/^\s*\|(?=[^|]*$)/, '');
  const separated = /^\s*(["'])[^"',]{2,}\1,\s*$/.test(inner) ? undefined : separatedTokens(inner);
  if (separated)
    return {
      source,
      tokens: separated,
      pitch: inner.split(/[\t,;|，、]/).length >= COLUMNS - 1 ? 1 : undefined
    };
  const bare = inner
    .replace(/^[\s[(]*["'“‘「](.*)["'”’」][\s\])+,;]*$/u, '$1')
    .replace(/(?<=\S{6})[,;/\\][\s,;]*$/u, '');
  const { tokens, width } = tokensOf(bare);
  return {
    source,
    tokens,
    words: bare.trim().split(/\s+/),
    hasBullet: BULLET.test(source),
    pitch: (framed || bare !== inner) && width % COLUMNS === 0 ? width / COLUMNS : undefined
  };
}

/** A spreadsheet saves its unused rows as bare separators. Under a field they are not part of it. */
function withoutUnusedRows(lines: readonly string[]): readonly string[] {
  const last = lines.findLastIndex((line) => /[^\s,;]/.test(line));
  return last < 0 ? lines : lines.slice(0, last + 1);
}

/** Whether the line as a whole is cells, with no row hidden in what was passed over. */
function isOnlyCells(line: Line): boolean {
  const text = textOf(line);
  const isRow = (word: string): boolean =>
    isRowWord(word) || (line.source.includes('|') && /[a-z]/.test(text));
  const rows = wordsIn(line.source.normalize('NFKC')).filter(([word]) => isWholeRow(word) && isRow(word));
  const isWalled = /^\s*#.{6}#\s*$/u.test(line.source);
  const isOneRow = isWalled || !rows.length || (rows.length === 1 && rows[0][0] === text);
  return isOneRow && line.tokens.every(({ glyph }) => cellOf(glyph));
}

/** One line as typed may hold several rows, such as `RG..../RRGG..`, or a row among words. */
function linesIn(source: string): Line[] {
  const plain = source.normalize('NFKC');
  const nested = plain.split(/\] *, *\[/);
  if (nested.length > 1) return nested.flatMap(linesIn);
  const whole = readLine(source);
  if (isOnlyCells(whole)) return [whole];

  // Where empty cells are left blank, only quotes or slashes show where a row ends.
  const fits = (row: string): boolean =>
    row.length <= COLUMNS && [...row].every((glyph) => glyph === ' ' || cellOf(glyph));
  // Normalising narrowed the wide blanks, but not the wide cells beside them.
  const readRow = (row: string): Line =>
    readLine(WIDE.test(row) && source.includes('\u3000') ? row.replaceAll(' ', '\u3000') : row);
  const strings = [...plain.matchAll(STRING)]
    .map(([string]) => string)
    .filter((string) => fits(string.slice(1, -1)));
  const isCode =
    /^[^"']*[=([]\s*[a-z]?["']|^\s*[a-z]?["']/.test(plain) && !holdsRow(plain.replace(STRING, ''), 'upper');
  if (isCode && strings.length === plain.split(/["']/).length >> 1 && strings.length)
    return strings.map(readRow);
  const slashed = plain.split('/');
  const listed = /^\[".*"\]$/.test(plain) ? plain.slice(2, -2).split(/", ?"/) : slashed;
  if (listed.every(fits) && listed.length > 1 && listed.join('').includes(' ')) return listed.map(readRow);
  const isSlashed = slashed.length > 1 && slashed.every(({ length }) => length >= COLUMNS && length <= 13);
  const embedded = embeddedRows(source);
  if (isSlashed && embedded?.rows.length !== slashed.length) return slashed.flatMap(linesIn);
  if (!embedded) return [whole];

  const { before, rows, after } = embedded;
  const wordsBefore = /[\p{L}\d]/u.test(before);
  const title = wordsBefore && !/[=([<]/.test(before) ? [{ ...readLine(PROSE), source: before }] : [];
  if (rows.length > 1) return [...title, ...rows.map((row) => ({ ...readLine(row), isListed: true }))];
  const wordsAfter = /^\s*(\p{L}|[[(—-]? ?\d+:\d\d)/u.test(after);
  // An indented row shows the others where the columns stand.
  const row = source.startsWith(before + rows[0]) && !before.trim() ? before + rows[0] : rows[0];
  return [{ ...readLine(row), source, wordsBefore, wordsAfter }];
}

export const readLines = (lines: readonly string[]): Line[] =>
  withoutUnusedRows(lines).map(withoutNames).flatMap(linesIn);
