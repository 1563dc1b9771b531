import { isPair, type Pair, type QueueItem } from '../engine/pair.ts';
import { MAX_QUEUE } from '../study/study.ts';
import { refuse } from './problems.ts';
import { attempt, type Result } from './result.ts';

const KANJI: Record<string, string> = { 赤: 'R', 緑: 'G', 青: 'B', 黄: 'Y', 紫: 'P' };

/** Pairs as two letters, axis first, and ojama as six counts in brackets: `RG BB (0,1,0,0,0,1) YR`. */
export const formatQueue = (queue: readonly QueueItem[]): string =>
  queue.map((item) => (isPair(item) ? item : `(${item.ojama.join(',')})`)).join(' ');

function parseItem(text: string, index: number): QueueItem {
  if (/^[RGBYP]{2}$/.test(text)) return text as Pair;
  const counts = text.replaceAll(' ', '');
  if (/^\(\d(,\d){5}\)$/.test(counts)) return { ojama: counts.slice(1, -1).split(',').map(Number) };
  return refuse('queueItem', { item: index + 1, text: text.slice(0, 20) });
}

export function parseQueue(text: string): Result<QueueItem[]> {
  return attempt(() => {
    const letters = text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[赤緑青黄紫]/g, (kanji) => KANJI[kanji]);
    const items = letters.match(/\([^()]*\)?|[^\s,;/|、(-]{1,2}/gu) ?? [];
    if (items.length > MAX_QUEUE) refuse('queueTooLong', { limit: MAX_QUEUE });
    return items.map(parseItem);
  });
}
