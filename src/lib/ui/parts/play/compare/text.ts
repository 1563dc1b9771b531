import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    compare: 'Compare two lines',
    sides: ['Left line', 'Right line'],
    mainLine: 'Main line',
    from: (move: number): string => `From move ${move}`,
    move: 'Move',
    start: 'Start',
    moveOf: (move: number, last: number): string => `Move ${move} of ${last}`,
    differ: (move: number): string =>
      move ? `Counted from move ${move}, where they part.` : 'They part before the first pair.',
    alike: 'They place every pair alike.',
    ended: (move: number): string => `Ended at move ${move}`,
    split: 'split',
    edit: 'edit',
    goTo: 'Go to this move',
    toDifference: 'First difference',
    building: 'Can fire next',
    fired: 'Longest fired',
    score: 'Chain score',
    splits: 'Splits',
    time: 'Time at best speed',
    clock: 'Real-time clock'
  },
  {
    compare: '2つの手順を比べる',
    sides: ['左の手順', '右の手順'],
    mainLine: '本譜',
    from: (move) => `${move}手目から`,
    move: '手数',
    start: '開始局面',
    moveOf: (move, last) => `${move} / ${last}手目`,
    differ: (move) => (move ? `${move}手目で分かれます。数値はそこからです。` : '初手の前で分かれます。'),
    alike: '置き方はすべて同じです。',
    ended: (move) => `${move}手目で終了`,
    split: 'ちぎり',
    edit: '編集',
    goTo: 'この手へ移動',
    toDifference: '最初の違い',
    building: '次に撃てる連鎖',
    fired: '撃った最大連鎖',
    score: '連鎖の得点',
    splits: 'ちぎり',
    time: '最速での時間',
    clock: 'リアルタイムの時計'
  }
);
