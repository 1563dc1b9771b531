import { isColour, type Colour } from '../engine/field.ts';
import { isPair, type Pair, type QueueItem } from '../engine/pair.ts';
import { shorten } from '../study/shorten.ts';
import { MAX_QUEUE } from '../study/study.ts';
import { refuse } from './problems.ts';
import { attempt, type Result } from './result.ts';
import { cellOf } from './text/glyphs.ts';

/** Purple is before yellow, whose name ends its own. */
const NAMES: [Colour, RegExp][] = [
  ['R', /\bRED\b|あか|アカ/g],
  ['G', /\bGREEN\b|みどり|ミドリ/g],
  ['B', /\bBLUE\b|あお|アオ/g],
  ['P', /\bPURPLE\b|むらさき|ムラサキ/g],
  ['Y', /\bYELLOW\b|き|キ/g]
];
/** Ojama in brackets, or up to two signs between separators. An arrow to the left is none: it could reverse the order. */
const TOKEN = /\((?=\s*\d)[^()]*\)?|[^\s,;/|、。・()[\]「」>→⇒➡–—ー-]{1,2}/gu;

/** Pairs as two letters, axis first, and ojama as six counts in brackets: `RG BB (0,1,0,0,0,1) YR`. */
export const formatQueue = (queue: readonly QueueItem[]): string =>
  queue.map((item) => (isPair(item) ? item : `(${item.ojama.join(',')})`)).join(' ');

function inLetters(text: string): string {
  const plain = text.normalize('NFKC').toUpperCase().replaceAll('\uFE0F', '');
  return NAMES.reduce((named, [colour, name]) => named.replace(name, colour), plain)
    .replace(/./gu, (glyph) => [cellOf(glyph)].find(isColour) ?? glyph)
    .replace(/(?<=[RGBYP])(色|いろ|イロ)/g, '')
    .replace(/([RGBYP])(ゾロ|ぞろ)/g, '$1$1');
}

/** Lone colours make pairs only if all are written so, and alike. Among whole pairs, one has more likely lost its half. */
function itemsIn(letters: string): string[] {
  const tokens = [...letters.matchAll(TOKEN)];
  if (tokens.some(([token]) => /^[RGBYP]{2}$/.test(token))) return tokens.map(([token]) => token);
  const items: string[] = [];
  let usualGap: string | undefined;
  tokens.forEach(({ 0: token, index }, at) => {
    const mayJoin = isColour(items.at(-1)) && isColour(token);
    const gap = mayJoin ? letters.slice(tokens[at - 1].index + 1, index).replace(/ +/g, '') : undefined;
    if (mayJoin && gap === (usualGap ??= gap)) items[items.length - 1] += token;
    else items.push(token);
  });
  return items;
}

function parseItem(text: string, index: number): QueueItem {
  if (/^[RGBYP]{2}$/.test(text)) return text as Pair;
  const counts = text.replaceAll(' ', '');
  if (/^\(\d(,\d){5}\)$/.test(counts)) return { ojama: counts.slice(1, -1).split(',').map(Number) };
  return refuse('queueItem', { item: index + 1, text: shorten(text, 20) });
}

/** While the text is `beingTyped`, half a pair at its end is left out. */
export function parseQueue(text: string, { beingTyped = false } = {}): Result<QueueItem[]> {
  return attempt(() => {
    const items = itemsIn(inLetters(text));
    if (beingTyped && isColour(items.at(-1))) items.pop();
    if (items.length > MAX_QUEUE) refuse('queueTooLong', { limit: MAX_QUEUE });
    return items.map(parseItem);
  });
}
