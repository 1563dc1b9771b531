import { plural, translations } from '$lib/platform/language/i18n.ts';
import type { ChainSize } from '$lib/search/account/outlook.ts';

const t = translations(
  {
    size: ({ links, keys }: ChainSize): string =>
      `${plural(links, 'link')} with ${keys ? plural(keys, 'key puyo') : 'only a trigger'}`
  },
  { size: ({ links, keys }) => (keys ? `キーぷよ${keys}個で${links}連鎖` : `発火するだけで${links}連鎖`) }
);

/** A chain that is being built never goes without what it still needs. */
export const sizeText = (size: ChainSize): string => t.size(size);
