import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    otherWidth: (found: number, wanted: number): string =>
      `Every row has ${found} cells, but a row here needs ${wanted}. If that is no slip, open it at its own size.`,
    openAs: (size: string): string => `Open as ${size}`,
    howManyPop: 'How many puyos pop?',
    megaPopsThree:
      'A Puyo Nexus URL or board text does not say. This field is 3 × 6, as in Mega Puyo, where three pop.',
    pops: (count: number): string => `${count} pop`
  },
  {
    otherWidth: (found, wanted) =>
      `どの行も${found}マスですが、ここでは1段が${wanted}マスです。書き間違いでなければ、そのサイズで開けます。`,
    openAs: (size) => `${size} で開く`,
    howManyPop: '何個で消しますか？',
    megaPopsThree:
      'Puyo Nexus の URL や盤面テキストには消える個数が入りません。この 3 × 6 は、3個で消えるでかぷよと同じサイズです。',
    pops: (count) => `${count}個消し`
  }
);
