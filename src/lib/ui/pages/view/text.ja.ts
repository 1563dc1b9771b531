import type { English } from './text.ts';

export default {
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
  verdicts: { right: '正解！', wrong: 'そこではありません。もう一度どうぞ。', shown: 'これが答えです。' },
  missing: 'この URL には譜が入っていません。「/view/#」の後ろまで含めて開いてください。',
  example: '例を読む'
} satisfies English;
