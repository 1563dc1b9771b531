import type { Direction } from '$lib/engine/pair.ts';
import { translations } from '$lib/platform/language/i18n.ts';

const BESIDE = { up: 'on top of it', right: 'to its right', down: 'under it', left: 'to its left' };
const BESIDE_JA = { up: '上', right: '右', down: '下', left: '左' };

export const t = translations(
  {
    pairs: 'Pairs',
    solved: 'Solved',
    failed: 'Not this time',
    shown: 'That is one solution',
    followed: 'You followed the solution',
    notCounted: 'It counts as solved once you find it yourself.',
    backToEditor: 'Back to the editor',
    hintSteps: { trigger: 'Show the trigger', first: 'Show the first move', solution: 'Show the solution' },
    triggerIs: (colour: string, column: number): string =>
      `To finish, pop ${colour.toLowerCase()} first, with a puyo dropped in column ${column}.`,
    firstIs: (column: number, direction: Direction, axis: string, child: string): string =>
      `First move: ${axis.toLowerCase()} in column ${column}, with ${child.toLowerCase()} ${BESIDE[direction]}.`,
    unsolvable: 'This puzzle has no solution.',
    howToPlay: (left: string, right: string, turn: string, drop: string): string =>
      `Point at a column and click, and right-click to turn. With keys: ${left} and ${right} move, ${turn} turns, ${drop} drops.`,
    howScored: 'How it scored',
    howToTouch:
      'Touch a column to move there, tap again to turn, and swipe down to drop; or use the buttons.',
    edit: 'Open in the editor',
    share: 'Share the puzzle',
    shareNote: 'The URL holds the field, the pairs, the goal, the title and the note, but no moves.',
    skip: 'Skip'
  },
  {
    pairs: 'ツモ',
    solved: 'クリア',
    failed: '残念',
    shown: 'これが解答例です',
    followed: '解答どおりに置けました',
    notCounted: '自力で解くとクリアになります。',
    backToEditor: 'エディタへ戻る',
    hintSteps: { trigger: '発火点を見る', first: '初手を見る', solution: '解答を見る' },
    triggerIs: (colour, column) => `最後の手で、${column}列目に置く${colour}から消えます。`,
    firstIs: (column, direction, axis, child) =>
      `初手は${column}列目に${axis}、その${BESIDE_JA[direction]}に${child}です。`,
    unsolvable: 'この問題には解がありません。',
    howToPlay: (left, right, turn, drop) =>
      `列を指してクリックで落下、右クリックで回転します。キーなら ${left} と ${right} で移動、${turn} で回転、${drop} で落下です。`,
    howScored: '得点の内訳',
    howToTouch: '列に触れて移動、もう一度タップで回転、下へスワイプで落下します。ボタンでも操作できます。',
    edit: 'エディタで開く',
    share: '問題を共有',
    shareNote: 'URL に入るのはフィールド・ツモ・条件・タイトル・メモです。手順は入りません。',
    skip: 'とばす'
  }
);
