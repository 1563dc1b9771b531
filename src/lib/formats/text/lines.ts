import { COLUMNS } from '../../engine/field.ts';
import { cellOf, withoutNames } from './glyphs.ts';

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
}

/** A longer line cannot be part of a field, and stands as this word. The limit also bounds every pattern here. */
const PROSE = 'text';
const LONGEST_LINE = 600;
const WIDE = /[\p{Extended_Pictographic}\u3000-\u9fff\uff01-\uff60]/u;
const BARS = /[|¦│┃║]/g;
const FRAME = /^[^|]*\|(.*)\|[^|]*$|^\s*#(.{6})#\s*$|^\s*\[(.{6})\]\s*$/u;
const ROW_NUMBER =
  /^\s*(?:row ?)?(?:1[0-3]|0?[1-9])(?:段目?)?(?:[:)]|\.(?= \S{6})|(?=\|)|[\t,; ])(?=[^1-9]*$)/i;
const REMARK = /\s+(\/\/|# |<-|←|\d{1,2}\s*$).*/;

/** Splits text at every kind of line end, without its invisible characters, quoting and code fences. */
export function splitLines(text: string): string[] {
  const isString = /^\s*"[^"]+"\s*$/.test(text);
  return (isString ? text.replaceAll('"', '') : text)
    .replace(/(\r?\n){3,}/g, '\n\n')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .split(/\r\n|\\r\\n|\\n|<br ?\/?>|[\r\n\v\f\u0085\u2028\u2029]/)
    .map((line) => (line.trimEnd().length > LONGEST_LINE ? PROSE : line.slice(0, LONGEST_LINE)))
    .map((line) =>
      line.replace(/^ *(?:[>＞] ?)+/, '').replace(/^\s*(?:```|~~~)(?:[a-z]{0,5}|plaintext)\s*$|`+/g, '')
    );
}

const isWholeRow = (text: string): boolean =>
  [...text].length === COLUMNS && [...text].every((glyph) => cellOf(glyph));

/** Several rows on one line, such as `RG..../RRGG..` or `["RG....", "RRGG.."]`, each on its own. */
function splitRows(line: string): string[] {
  const plain = line.normalize('NFKC');
  const pieces = plain.split(/[\s/\\,;|、"'“”‘’「」[\]()]+/).filter(Boolean);
  const rows = pieces.filter(isWholeRow).length;
  if (rows > 1 || (rows === 1 && pieces.length === 2 && plain.includes('/') && !/^\s*\/|\/\//.test(plain))) {
    const first = pieces.findIndex(
      (piece) => [...piece].filter((glyph) => cellOf(glyph)).length >= 4 && !/[aeu:]/i.test(piece)
    );
    return [pieces.slice(0, first).join(' '), ...pieces.slice(first)];
  }
  const nested = plain.split(/\] *, *\[/);
  if (nested.length > 1) return nested;
  const slashed = plain.split('/');
  return slashed.length > 1 && slashed.every((piece) => piece.length >= COLUMNS && piece.length <= 13)
    ? slashed
    : [line];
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
      .replace(/^\s*[*•-] (?=\S{6}\s*$)/u, '')
      .replace(/^\s*\|(?=[^|]*$)/, '');
  const separated = separatedTokens(inner);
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
    pitch: (framed || bare !== inner) && width % COLUMNS === 0 ? width / COLUMNS : undefined
  };
}

/** A spreadsheet saves its unused rows as bare separators. Under a field they are not part of it. */
function withoutUnusedRows(lines: readonly string[]): readonly string[] {
  const last = lines.findLastIndex((line) => /[^\s,;]/.test(line));
  return last < 0 ? lines : lines.slice(0, last + 1);
}

export const readLines = (lines: readonly string[]): Line[] =>
  withoutUnusedRows(lines).map(withoutNames).flatMap(splitRows).map(readLine);
