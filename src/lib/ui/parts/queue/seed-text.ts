import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    firstPairs: 'The first pairs of the round, each with its lower puyo first. Any colouring will do.',
    colours: 'Colours in the game',
    fit: (count: number, exact: number): string =>
      count === 1
        ? `1 seed fits, in ${exact ? 'these' : 'other'} colours.`
        : `${count.toLocaleString('en')} seeds fit, ${exact ? exact.toLocaleString('en') : 'none'} of them in these colours.`,
    addMore: 'Add more pairs to narrow it down.',
    none: 'No seed starts with these pairs. Check their order and the number of colours, and that the round began with them.',
    play: (seed: number, exact: boolean): string => `Play seed ${seed}${exact ? '' : ', in other colours'}`
  },
  {
    firstPairs: '初手からのツモ（各組とも下のぷよが先）。色は入れ替わっていてもかまいません。',
    colours: '試合の色数',
    fit: (count, exact) =>
      `当てはまるシードは${count.toLocaleString('ja')}個（色まで同じものは${exact.toLocaleString('ja')}個）です。`,
    addMore: 'ツモを足すと絞り込めます。',
    none: 'このツモで始まるシードはありません。順番と色数、初手からのツモかどうかを確かめてください。',
    play: (seed, exact) => `シード ${seed} で遊ぶ${exact ? '' : '（色違い）'}`
  }
);
