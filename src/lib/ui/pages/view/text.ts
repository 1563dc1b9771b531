import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    ahead: { link: 'Next', move: 'Next', chapter: 'Next chapter', results: 'See results', end: 'The end' },
    back: 'Back',
    skip: 'Skip',
    goOn: 'Go on',
    chapters: 'Chapters',
    chapter: (n: number): string => `Chapter ${n}`,
    results: 'Results',
    edit: 'Edit a copy',
    practise: 'Practise from here',
    pairs: 'Next',
    move: (n: number): string => `Move ${n}`,
    otherLine: (n: number): string => `Other line ${n}`
  },
  {
    ahead: { link: '次へ', move: '次へ', chapter: '次の章へ', results: '結果を見る', end: 'おわり' },
    back: '戻る',
    skip: 'とばす',
    goOn: '先へ',
    chapters: '章の一覧',
    chapter: (n) => `第${n}章`,
    results: '結果',
    edit: 'コピーを編集',
    practise: 'ここから練習',
    pairs: 'NEXT',
    move: (n) => `${n}手目`,
    otherLine: (n) => `別の手順 ${n}`
  }
);
