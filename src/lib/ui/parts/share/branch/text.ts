import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    samePairs: 'The same start and pairs',
    leaves: (move: number): string => `This game would branch off yours at move ${move}.`,
    goesOn: (move: number): string => `This game goes on from your move ${move}.`,
    brings: (moves: number, lines: number): string =>
      `It has ${plural(moves, 'new move')}${lines > 1 ? `, in ${lines} lines` : ''}.`,
    known: 'Your study already has every move of this game.',
    withNotes: 'Its notes and marks join yours.',
    otherRules: 'It has other rules, and would be scored by yours.',
    withoutTask: 'Its task would be left out, and its answer shown.',
    longerAnswer: 'This would make the answer to your task longer.',
    addBranch: 'Add as a branch',
    addMoves: 'Add the moves',
    addNotes: 'Add its notes',
    keep: 'Stay here',
    openAlone: 'Open by itself',
    asChapter: 'Add as a chapter',
    added: 'Added.',
    addedBranch: 'Added. Compare, under Moves, shows two lines side by side.'
  },
  {
    samePairs: '開始局面とツモが同じです',
    leaves: (move) => `この譜は、開いている譜の${move}手目からの分岐にできます。`,
    goesOn: (move) => `この譜は、開いている譜の${move}手目の続きです。`,
    brings: (moves, lines) => `新しい手は${lines > 1 ? `${lines}通りの手順に` : ''}${moves}手あります。`,
    known: 'この譜の手は、開いている譜にすべてあります。',
    withNotes: 'メモとマークも加わります。',
    otherRules: 'ルールが違うため、得点は開いている譜のルールで計算します。',
    withoutTask: 'この譜の課題は加わらず、答えの手順が見えるようになります。',
    longerAnswer: '追加すると、課題の答えの手順が長くなります。',
    addBranch: '分岐として追加',
    addMoves: '続きを追加',
    addNotes: 'メモを追加',
    keep: 'このままにする',
    openAlone: '別の譜として開く',
    asChapter: '章として追加',
    added: '追加しました。',
    addedBranch: '追加しました。「手順」の「比較」で並べて見られます。'
  }
);
