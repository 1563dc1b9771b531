import { MAX_BONUS, type TableFault } from '$lib/engine/check-rules.ts';
import { figure, translations } from '$lib/platform/language/i18n.ts';

type Faults = Record<TableFault['kind'], (entry: number, typed: string) => string>;

export const t = translations(
  {
    views: { set: 'Rule set', compare: 'Compare' },
    game: 'Game',
    character: 'Character',
    mode: 'Mode',
    popSize: 'Puyos that pop',
    about: {
      tsu: 'Rate 70, margin time from second 96, and 2,100 points for an all clear.',
      fever: 'Rate 120, margin time from second 192, and no points for an all clear.',
      puyo1: 'Rate 70, no margin time, and no points for an all clear.',
      custom: 'Each table goes on at its last number. Margin time and the all clear are Tsu’s.'
    },
    tables: {
      chain: (): string => 'Chain bonus, from link 1',
      colour: (): string => 'Colour bonus, from 1 colour',
      link: (size: number): string => `Link bonus, from a group of ${size}`
    },
    faults: {
      empty: () => 'This table is empty. Enter at least one number.',
      tooLong: (entry, typed) =>
        `Entry ${entry}, “${typed}”, is past the ${entry - 1} that this table may have.`,
      negative: (entry, typed) => `Entry ${entry}, “${typed}”, is negative.`,
      fractional: (entry, typed) => `Entry ${entry}, “${typed}”, is not a whole number.`,
      tooLarge: (entry, typed) => `Entry ${entry}, “${typed}”, is over ${figure(MAX_BONUS)}.`
    } as Faults,
    notTaken: 'The table stays as it was.',
    rateFrom: 'Rate comes from',
    rateSources: { fixed: 'A fixed number', time: 'The match time' },
    pointsPerOjama: 'Points for one ojama',
    matchSeconds: 'Match time in seconds',
    rateNow: (rate: number): string => `Margin time makes the rate ${rate}.`,
    carried: 'Points carried in',
    allClearHeld: 'An all-clear bonus is held',
    allClearPaid: 'An all clear is paid',
    paid: { nextChain: 'With the next chain', atOnce: 'At once' },
    noChain: 'Paint a chain to compare it under several rule sets.',
    link: 'Link',
    running: 'Ojama sent so far, link by link',
    ownRates: 'Each game is at its own rate, and custom tables at the study’s. Nothing is carried in.',
    sendsMost: (who: string[], ojama: number): string =>
      `${who.length > 3 ? `${who.slice(0, 3).join(', ')} and ${who.length - 3} more` : who.join(', ')}: ${figure(ojama)} ojama`,
    mostIn: (mode: string): string => `Sends the most in ${mode}:`,
    everyone: 'Every character'
  },
  {
    views: { set: 'ルール', compare: '比較' },
    game: 'ゲーム',
    character: 'キャラクター',
    mode: 'モード',
    popSize: '消える個数',
    about: {
      tsu: 'レート70、マージンタイムは96秒から、全消しは2,100点です。',
      fever: 'レート120、マージンタイムは192秒から、全消しの得点はありません。',
      puyo1: 'レート70、マージンタイムと全消しの得点はありません。',
      custom: '表の先は最後の値が続きます。マージンタイムと全消しは通ルールと同じです。'
    },
    tables: {
      chain: () => '連鎖ボーナス（1連鎖目から）',
      colour: () => '色数ボーナス（1色から）',
      link: (size) => `連結ボーナス（${size}連結から）`
    },
    faults: {
      empty: () => '表が空です。数を1つ以上入力してください。',
      tooLong: (entry, typed) => `${entry}番目の「${typed}」は、上限の${entry - 1}個を超えています。`,
      negative: (entry, typed) => `${entry}番目の「${typed}」が負の数です。`,
      fractional: (entry, typed) => `${entry}番目の「${typed}」が整数ではありません。`,
      tooLarge: (entry, typed) => `${entry}番目の「${typed}」が ${figure(MAX_BONUS)} を超えています。`
    },
    notTaken: '表は変更していません。',
    rateFrom: 'レートの決め方',
    rateSources: { fixed: '固定', time: '試合時間から' },
    pointsPerOjama: 'おじゃま1個あたりの得点',
    matchSeconds: '試合時間（秒）',
    rateNow: (rate) => `マージンタイムにより、レートは ${rate} です。`,
    carried: '繰り越しの得点',
    allClearHeld: '全消しボーナスを持っている',
    allClearPaid: '全消しボーナスの加算',
    paid: { nextChain: '次の連鎖で', atOnce: 'すぐに' },
    noChain: '連鎖を組むと、ルールごとの火力を比べられます。',
    link: '連鎖',
    running: '連鎖ごとのおじゃまの累計',
    ownRates: '各ゲームの標準レート（カスタムはこの譜のレート）で、繰り越しなしの計算です。',
    sendsMost: (who, ojama) =>
      `${who.length > 3 ? `${who.slice(0, 3).join('、')}ほか${who.length - 3}人` : who.join('、')}（${figure(ojama)}個）`,
    mostIn: (mode) => `${mode}の最大火力：`,
    everyone: '全キャラクター'
  }
);
