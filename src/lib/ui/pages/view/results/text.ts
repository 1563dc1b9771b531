import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    handIn: 'Send it to your coach',
    handInHint: 'The result holds your tries, times and hints. Nothing is sent until you share it.',
    name: 'Your name',
    toGuide: 'Back to the guide',
    startAgain: 'Start again',
    forget: 'Press again to forget your answers',
    notes: (n: number): string => `Notes (${n})`,
    inGuide: 'See in the guide',
    again: 'Try again',
    noNote: 'This try has no notes.'
  },
  {
    handIn: 'コーチに提出する',
    handInHint: '結果には置いた手、時間、ヒントの回数が入ります。共有するまで何も送信されません。',
    name: 'あなたの名前',
    toGuide: '解説に戻る',
    startAgain: '最初からやり直す',
    forget: 'もう一度押すと解答を消します',
    notes: (n) => `メモ（${n}）`,
    inGuide: '解説の中で見る',
    again: 'もう一度解く',
    noNote: 'この回にはメモがありません。'
  }
);
