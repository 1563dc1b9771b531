import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    today: 'Today',
    todayHelp: (due: number): string =>
      due ? `${figure(due)} due · about five minutes` : 'Five minutes on your weakest theme',
    todayTitle: (at: number, all: number): string => `Today ${at} of ${all}`,
    todayDone: 'That is today’s practice',
    stillDue: (count: number): string => `${plural(count, 'item')} still due.`,
    nothingDue: 'Nothing more is due. What you missed comes back tomorrow.',
    more: 'Five minutes more',
    skip: 'Skip',
    dismiss: 'Dismiss',
    dismissHelp: 'Do not bring this back',
    theme: 'Theme',
    allThemes: 'All themes',
    themes: {
      stairs: 'Stairs',
      sandwich: 'Sandwich',
      turn: 'Turn',
      tail: 'Tail',
      digging: 'Digging',
      row13: 'Row 13',
      colours: 'Several colours'
    },
    longest: 'Longest chain built unaided',
    noBuilds: 'Build a chain from an empty field, and it shows here.',
    record: (links: number): string => (links ? `Your best is a ${links}-chain.` : 'None without help yet.'),
    links: 'Links',
    splits: 'Splits',
    splitShare: 'Moves that split, in %',
    splitsInAll: (splits: number, moves: number): string =>
      `${plural(splits, 'split')} in ${plural(moves, 'move')}.`,
    weakest: 'Weakest themes',
    noThemes: 'Try some puzzles, and their themes show here.',
    ladder: 'Chains from an empty field',
    tails: 'Tails',
    scenarios: 'Scenarios',
    sprints: 'Against the clock'
  },
  {
    today: '今日の練習',
    todayHelp: (due) => (due ? `復習${figure(due)}件・約5分` : '苦手なテーマを約5分'),
    todayTitle: (at, all) => `今日の練習 ${at} / ${all}`,
    todayDone: '今日の練習はここまで',
    stillDue: (count) => `復習があと${figure(count)}件あります。`,
    nothingDue: '今日の復習は終わりました。間違えたものは明日また出ます。',
    more: 'あと5分続ける',
    skip: 'とばす',
    dismiss: '復習から外す',
    dismissHelp: 'この問題を今後出さない',
    theme: 'テーマ',
    allThemes: 'すべて',
    themes: {
      stairs: '階段積み',
      sandwich: '挟み込み',
      turn: '折り返し',
      tail: '連鎖尾',
      digging: '掘り',
      row13: '13段目',
      colours: '多色同時消し'
    },
    longest: '自力で組んだ最大連鎖',
    noBuilds: '空のフィールドから連鎖を組むと、ここに記録が出ます。',
    record: (links) => (links ? `自己ベストは${links}連鎖です。` : 'ヒントなしの記録はまだありません。'),
    links: '連鎖数',
    splits: 'ちぎり',
    splitShare: 'ちぎった手の割合（%）',
    splitsInAll: (splits, moves) => `${figure(moves)}手のうち、ちぎりは${figure(splits)}回です。`,
    weakest: '苦手なテーマ',
    noThemes: 'なぞぷよを解くと、テーマごとの成績がここに出ます。',
    ladder: '連鎖を組む',
    tails: '連鎖尾',
    scenarios: '実戦問題',
    sprints: 'タイムアタック'
  }
);
