import { aChain, plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    showMe: 'Show me',
    giveUp: 'Give up',
    tryAgain: 'Try again',
    readAnswer: 'The author’s moves',
    notKept: 'This browser cannot keep your answers, so a reload would lose them.',
    pairsLeft: (pairs: number): string => `${plural(pairs, 'pair')} left`,
    nthMove: (nth: number, of: number): string => `Move ${nth} of ${of}`,
    right: 'That’s it!',
    solved: 'Solved!',
    shown: 'This is the answer.',
    shownSoFar: (nth: number): string => `This is move ${nth} of the answer.`,
    misses: {
      wrongMove: 'Not there.',
      choked: 'The third column filled up.',
      outOfPairs: 'The pairs have run out.'
    },
    short: (fired: number, asked: number): string => `That was ${aChain(fired)}, and the task is ${asked}.`,
    help: {
      way: 'The framed puyos are the next move.',
      tookBack: 'Your last moves were taken back. The framed puyos lead to a solution.',
      nearest: 'The framed move keeps the form. It looks only one pair ahead.',
      searching: 'Looking for a solution…',
      unknown: 'No solution is known.',
      broken: 'This pair breaks the form wherever it goes. Take a move back.'
    },
    broken: 'The form is broken. Take a move back.',
    holds: (links: number, asked: number): string =>
      links > 1 || links === asked
        ? `You hold ${aChain(links)}, numbered on the field. ${links < asked ? 'Add to either end.' : 'Its trigger is at the +.'}`
        : 'Stack three of a colour so that the fourth falls in when the link before pops.'
  },
  {
    showMe: '答えを見る',
    giveUp: 'あきらめる',
    tryAgain: 'もう一度',
    readAnswer: '作者の手順',
    notKept: 'このブラウザーには解答を保存できません。再読み込みすると消えます。',
    pairsLeft: (pairs) => `残り${pairs}手`,
    nthMove: (nth, of) => `${nth}手目／${of}手`,
    right: '正解！',
    solved: 'クリア！',
    shown: 'これが答えです。',
    shownSoFar: (nth) => `これが答えの${nth}手目です。`,
    misses: {
      wrongMove: 'そこではありません。',
      choked: '3列目が埋まりました。',
      outOfPairs: 'ツモがなくなりました。'
    },
    short: (fired, asked) => `${fired}連鎖でした。目標は${asked}連鎖です。`,
    help: {
      way: '枠のついたぷよが次の一手です。',
      tookBack: '手を戻しました。枠のついたぷよから正解に進めます。',
      nearest: '枠のついた手なら形を保てます。読んでいるのは次のツモまでです。',
      searching: '解を探しています…',
      unknown: '解は見つかっていません。',
      broken: 'このツモはどこに置いても形が崩れます。1手戻しましょう。'
    },
    broken: '形が崩れました。1手戻しましょう。',
    holds: (links, asked) =>
      links > 1 || links === asked
        ? `今は${links}連鎖です（盤面の番号）。${links < asked ? '前か後ろに伸ばしましょう。' : '発火点は＋です。'}`
        : '同じ色を3個つなげ、前の連鎖が消えたら4個目が落ちてくるように積みましょう。'
  }
);
