import type { Entry } from './entry.ts';

const collator = new Intl.Collator(undefined, { numeric: true });

export const ORDERS = {
  newest: (a: Entry, b: Entry): number => b.updated - a.updated,
  oldest: (a: Entry, b: Entry): number => a.updated - b.updated,
  title: (a: Entry, b: Entry): number => collator.compare(a.title, b.title),
  links: (a: Entry, b: Entry): number => b.links - a.links || b.score - a.score,
  score: (a: Entry, b: Entry): number => b.score - a.score
};
export type Order = keyof typeof ORDERS;

/** Letter case, character width, and hiragana against katakana make no difference. */
const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** A number is matched whole, so that 9-chain does not find a 19-chain, nor t14 t140. */
function patternOf(word: string): RegExp {
  const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp((/^\d/.test(word) ? '(?<!\\d)' : '') + literal + (/\d$/.test(word) ? '(?!\\d)' : ''));
}

const searchable = new WeakMap<Entry, string>();

/** The entries whose title, tags, chapter titles or chain length hold every word. */
export function matching(entries: readonly Entry[], query: string): readonly Entry[] {
  const words = folded(query)
    .split(/[\s#]+/)
    .filter(Boolean)
    .map(patternOf);
  if (!words.length) return entries;
  return entries.filter((entry) => {
    if (!searchable.has(entry))
      searchable.set(
        entry,
        folded(
          [
            entry.title,
            ...entry.tags,
            ...(entry.chapters ?? []),
            `${entry.links}-chain ${entry.links}連鎖`
          ].join(' ')
        )
      );
    return words.every((word) => word.test(searchable.get(entry)!));
  });
}
