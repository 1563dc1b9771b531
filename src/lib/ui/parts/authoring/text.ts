import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    task: 'Task',
    tryIt: 'Try it as the reader',
    mostPairs: 'Most pairs',
    links: 'Links',
    answer: 'Answer',
    alsoRight: 'Right too',
    makeAnswer: 'Make it the answer',
    change: 'Change the task',
    needsPairs: 'This task needs pairs.',
    moves: {
      none: 'Play the moves that the reader must find.',
      answer: 'This line is the answer.',
      right: 'This line is right too.',
      miss: 'This line counts as a miss.'
    },
    aims: {
      none: 'No answer is written. Play one, for the reader’s hints.',
      solved: 'This line does it.',
      playing: 'This line has not done it yet.',
      failed: 'This line misses.',
      unmet: 'None yet'
    }
  },
  {
    task: '課題',
    tryIt: '読む人として解く',
    mostPairs: '手数の上限',
    links: '連鎖数',
    answer: '正解',
    alsoRight: '別解',
    makeAnswer: 'これを正解にする',
    change: '課題を変更',
    needsPairs: 'この課題にはツモが必要です。',
    moves: {
      none: '読む人に見つけてほしい手を置いてください。',
      answer: 'この手順が正解です。',
      right: 'この手順も正解になります。',
      miss: 'この手順は不正解になります。'
    },
    aims: {
      none: '解答例はまだありません。置いておくとヒントに使われます。',
      solved: 'この手順で達成できます。',
      playing: 'この手順ではまだ達成していません。',
      failed: 'この手順は失敗です。',
      unmet: 'まだありません'
    }
  }
);
