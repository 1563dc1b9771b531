import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    next: 'Next',
    nextChapter: 'Next chapter',
    end: 'The end',
    back: 'Back',
    chapters: 'Chapters',
    chapter: (n: number): string => `Chapter ${n}`,
    edit: 'Edit a copy',
    practise: 'Practise from here',
    pairs: 'Next',
    move: (n: number): string => `Move ${n}`,
    otherLine: (n: number): string => `Other line ${n}`,
    ask: 'Where does this pair go?',
    place: 'Place',
    left: 'Move left',
    right: 'Move right',
    turn: 'Turn',
    giveUp: 'Show the answer',
    replies: { right: 'That’s it!', wrong: 'Not there. Try again.', shown: 'This is the answer.' },
    missing: 'This address holds no study. A whole one goes on after “/view/#”.',
    example: 'Read an example'
  },
  {
    next: '次へ',
    nextChapter: '次の章へ',
    end: 'おわり',
    back: '戻る',
    chapters: '章の一覧',
    chapter: (n) => `第${n}章`,
    edit: 'コピーを編集',
    practise: 'ここから練習',
    pairs: 'NEXT',
    move: (n) => `${n}手目`,
    otherLine: (n) => `別の手順 ${n}`,
    ask: 'このツモはどこに置く？',
    place: '置く',
    left: '左へ',
    right: '右へ',
    turn: '回す',
    giveUp: '答えを見る',
    replies: { right: '正解！', wrong: 'そこではありません。もう一度どうぞ。', shown: 'これが答えです。' },
    missing: 'この URL には譜が入っていません。「/view/#」の後ろまで含めて開いてください。',
    example: '例を読む'
  }
);
