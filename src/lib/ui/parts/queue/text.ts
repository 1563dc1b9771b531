import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    pairs: 'Pairs',
    hint: 'Press a puyo to change its colour. The lower one is the axis.',
    add: 'Add a pair',
    remove: (n: number): string => `Remove item ${n}`,
    half: (n: number, axis: boolean, colour: string): string =>
      `Pair ${n}, ${axis ? 'axis' : 'child'}: ${colour}`,
    asText: 'Queue as text',
    tooLong: (limit: number): string => `A written queue holds at most ${limit} items.`,
    lastPair: 'One pair must stay. Change its colours, or choose New pairs.',
    thenSeed: (seed: number): string => `Then the real game’s pairs, from seed ${seed}.`,
    findSeed: 'Find the seed',
    stopHere: 'Stop after these'
  },
  {
    pairs: 'ツモ',
    hint: 'ぷよを押すと色が変わります。下が軸ぷよです。',
    add: '組ぷよを追加',
    remove: (n) => `${n}番目を削除`,
    half: (n, axis, colour) => `${n}手目の${axis ? '軸' : '子'}ぷよ：${colour}`,
    asText: 'ツモを文字で入力',
    tooLong: (limit) => `手入力のツモは${limit}個までです。`,
    lastPair: 'ツモは1組以上必要です。色を変えるか、「別のツモ」を選んでください。',
    thenSeed: (seed) => `この後はシード ${seed} の実機ツモが続きます。`,
    findSeed: 'シードを探す',
    stopHere: 'ここまでにする'
  }
);
