import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    welcome: 'Welcome',
    what: 'A workshop for Puyo\u00a0Puyo chains.',
    close: 'Close the welcome',
    learn: ['Learn to chain', 'Short lessons, from the first pop'],
    design: ['Design a chain', 'Paint puyos and watch them go'],
    match: ['Study a match', 'Two fields, move by move'],
    firstStep: 'Pick a colour and paint. ▷ sets the chain off, and the bin empties the field.'
  },
  {
    welcome: 'ようこそ',
    what: 'ぷよぷよの連鎖の研究室です。',
    close: '案内を閉じる',
    learn: ['連鎖を学ぶ', '消し方から、少しずつ'],
    design: ['連鎖を作る', 'ぷよを置いて、動かす'],
    match: ['対戦を調べる', '2人の盤面を1手ずつ'],
    firstStep: '色を選んで置きましょう。▷ で発火、ごみ箱で全消去です。'
  }
);
