// What a note keeps as it was typed, though it holds the signs of markup: URLs, and rows of a field.
import type { Grid } from '$lib/engine/grid.ts';
import { withReferences } from './references.ts';

/** It ends at the first character outside ASCII, since Japanese leaves no space after one. */
const URL_RUN = /https?:\/\/(?:[\w\-.~:/?#@!$&+,;=%'*|[\]]|\([\w\-.%]*\))+/gi;
const CLOSING_PUNCTUATION = ".:?@!,;'*|";
/** Its digits include both square brackets, so they need not pair up. */
const PUYOP = /^https?:\/\/(?:www\.)?puyop\.com\//i;
/** A reference that begins in a URL's run ends within this many characters of it. */
const REFERENCE_ROOM = 18;

const WORD = /[\w.赤緑青黄紫\p{Extended_Pictographic}]+/gu;
const ROWS = [
  /^[A-Z\d_.]{6}$/,
  /^[rgbypoj\d_.]{6,}$/,
  /^(?=.*_.*_)[RGBYPOJA-E\d_.赤緑青黄紫\p{Extended_Pictographic}]{4,}$/u
];

const isRow = (word: string, { columns }: Grid): boolean =>
  ROWS.some((row) => row.test(word)) || (word.length === columns && /^[A-Z\d_.]+$/.test(word));

const count = (text: string, sign: string): number => text.split(sign).length - 1;

function endsInProse(url: string): boolean {
  const last = url.at(-1)!;
  if (CLOSING_PUNCTUATION.includes(last)) return true;
  return !PUYOP.test(url) && (last === '[' || (last === ']' && count(url, ']') > count(url, '[')));
}

/** The URL that a text starts with, without the punctuation or the reference that follows it. */
export function leadingUrl(text: string, grid: Grid): string | undefined {
  const [run] = new RegExp(URL_RUN, 'iy').exec(text) ?? [];
  if (!run) return undefined;
  let length = 0;
  for (const piece of withReferences(text.slice(0, run.length + REFERENCE_ROOM), grid)) {
    if (typeof piece !== 'string') break;
    length += piece.length;
  }
  let url = run.slice(0, length);
  while (endsInProse(url)) url = url.slice(0, -1);
  return url;
}

const blank = (text: string): string => text.replace(/[_*]/g, 'a');

/** The text with letters in place of those stars and underscores that must not start or end an emphasis. */
export const maskVerbatim = (text: string, grid: Grid): string =>
  text
    .replace(URL_RUN, (run) => {
      const url = leadingUrl(run, grid)!;
      return blank(url) + run.slice(url.length);
    })
    .replace(WORD, (word) => (isRow(word, grid) ? blank(word) : word));
