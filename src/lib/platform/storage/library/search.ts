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

/** The search for one tag, as a single word. */
export const tagQuery = (tag: string): string => `#${tag.replace(/\s+/g, '_')}`;

const hasTag = ({ tags }: Entry, word: string): boolean => tags.some((tag) => folded(tagQuery(tag)) === word);

/**
 * The entries whose title, tags, chapter titles or chain length hold every word. A word such as `#gtr` asks for that
 * whole tag. Where no entry has it, it is text, since it may be half typed or part of a title.
 */
export function matching(entries: readonly Entry[], query: string): readonly Entry[] {
  const typed = folded(query).split(/\s+/);
  const tags = typed.filter((word) => word[0] === '#' && entries.some((entry) => hasTag(entry, word)));
  const tagged = entries.filter((entry) => tags.every((tag) => hasTag(entry, tag)));
  const words = typed
    .filter((word) => !tags.includes(word))
    .flatMap((word) => word.split('#'))
    .filter(Boolean)
    .map(patternOf);
  if (!words.length) return tagged;
  return tagged.filter((entry) => {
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
