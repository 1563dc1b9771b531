import { translations } from '$lib/platform/language/i18n.ts';

/** The words of a link’s sums and tables, which load on first use. */
export const workingText = translations(
  {
    coloursPopped: 'Colours',
    fromSecond: 'From second',
    groupSize: 'Group size',
    inUse: 'in use',
    margin: 'Margin time',
    tablesHint: 'The entries that the current link uses are marked.',
    traySymbols: 'Tray symbols',
    examine: 'Open in the editor',
    capped: 'capped at',
    raised: 'raised to',
    allClearTerm: 'all clear',
    carried: 'carried',
    points: 'points',
    rate: 'rate',
    remainder: 'remainder',
    sent: 'ojama sent',
    suns: (n: number): string => `Suns send ${n} more.`
  },
  {
    coloursPopped: '色数',
    fromSecond: '経過秒数',
    groupSize: '連結数',
    inUse: '使用中',
    margin: 'マージンタイム',
    tablesHint: '表示中の連鎖で使われる値に印が付きます。',
    traySymbols: '予告ぷよ',
    examine: 'エディタで開く',
    capped: '上限',
    raised: '下限',
    allClearTerm: '全消し',
    carried: '繰り越し',
    points: '得点',
    rate: 'レート',
    remainder: '余り',
    sent: 'おじゃま',
    suns: (n) => `太陽ぷよでさらに${n}個送ります。`
  }
);
