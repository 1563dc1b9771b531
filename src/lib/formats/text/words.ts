import { COLUMNS } from '../../engine/field.ts';
import { refuse } from '../problems.ts';
import { cellOf, isSureEmpty } from './glyphs.ts';

/** What a text is written in. Rows share one script, and the chat around them often has another. */
export type Script = 'upper' | 'lower' | 'signs';

/** Spaces, the punctuation of chat and code, and kana other than the お of ojama end a word. */
const WORD = /[^\s/\\,;:|、"'“”‘’「」[\](){}<>=+*~ぁ-ぉか-ゖァ-ヺ]+/gu;

export const wordsIn = (text: string): RegExpExecArray[] => [...text.matchAll(WORD)];

export const countOf = (text: string, test: (glyph: string) => unknown): number =>
  [...text].filter((glyph) => test(glyph)).length;

export const isColour = (glyph: string): boolean => /[RGBYP]/.test(cellOf(glyph) ?? '');

/** Colours, ojama and empty cells. The letters of the rarer cells are too common in words to prove anything. */
export function isCommonCell(glyph: string): boolean {
  const cell = cellOf(glyph);
  return cell !== undefined && !/[nhsiwjkt#&]/i.test(glyph);
}

export const isAllCommon = (text: string): boolean => [...text].every(isCommonCell);

export const isWholeRow = (text: string): boolean =>
  [...text].length === COLUMNS && [...text].every((glyph) => cellOf(glyph));

const SYLLABLE =
  '(?:[bgp]r|s[hp]r?|s[nw]|[gprw]h|wr|[rgbypnhsw])?(?:o[oiwy]?|i|y)(?:n?g|gh|s[hsp]|r[bgnp]|[rbpnsh])?';
const SAYABLE = new RegExp(`^@?(?:(?:${SYLLABLE}){1,3}s?|w+|gg?(?:wp)?|[bg]rr?|brb|sh|np)\\.*$`, 'i');

/** Whether cell letters could be said, as `boring` and `nooooo` can and `rrgbbw` cannot. */
export const isSayable = (text: string): boolean => SAYABLE.test(text.replace(/(\w)\1\1+/g, '$1'));

/** Whether it holds one of the rarer cells, and cannot be a word. */
export const provesRareCells = (text: string): boolean => !isAllCommon(text) && !isSayable(text);

/** A first capital proves nothing, as phones add one. */
export function scriptOf(text: string): Script | undefined {
  if (/[a-z]/.test(text)) return /.[A-Z]/.test(text) ? undefined : 'lower';
  if (/.[A-Z]/.test(text)) return 'upper';
  const hasSign = [...text].some((glyph) => /[^\x20-\x7e]/.test(glyph) && cellOf(glyph) !== '.');
  return hasSign ? 'signs' : undefined;
}

/** In small letters, apart from the first capital that phones add, or with no letter to tell by. */
export const mayBeSmall = (text: string): boolean => !/.[A-Z]/.test(text) && scriptOf(text) !== 'signs';

export const quoted = ({ source }: { source: string }): string => [...source.trim()].slice(0, 40).join('');

export const refuseUnclear = (line: { source: string }): never =>
  refuse('unclearLine', { text: quoted(line) });

/** Whether a word in a sentence is a row, or was meant as one. */
export function isRowWord(word: string): boolean {
  const length = [...word].length;
  if (scriptOf(word) === 'lower')
    return isAllCommon(word) ? length === COLUMNS || isLongRun(word) : isWholeRow(word) && !isSayable(word);
  if (isWholeRow(word)) return /[^-_#0−–—―ー]/.test(word);
  if (!countOf(word, isColour)) return false;
  const common = countOf(word, isCommonCell);
  if (common === length) return length >= 5 || countOf(word, isSureEmpty) >= 2;
  return length === COLUMNS && common >= 4 && !/[-_.]\d+$|[a-z]{2}/.test(word);
}

const isLongRun = (word: string): boolean => word.length >= 5 && !/o/i.test(word);

/** Whether a row shows anywhere in a text, even run together with a word or spread out by separators. */
export function holdsRow(text: string, script: Script | undefined): boolean {
  const counts = (glyph: string): boolean =>
    isCommonCell(glyph) && (script === 'lower' || !/[a-z]/.test(glyph));
  const joined = text.normalize('NFKC').replace(/(?<![a-z]{2})[\s,;|"']+(?![a-z]{2})/gi, '');
  const marks = [...joined]
    .map((glyph) => (counts(glyph) ? (cellOf(glyph) === '.' ? '.' : 'c') : ' '))
    .join('');
  return marks.split(' ').some((run) => run.length >= 5 && run.includes('c'));
}
