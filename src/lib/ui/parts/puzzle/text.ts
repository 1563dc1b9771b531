import type { Direction } from '$lib/engine/pair.ts';
import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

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
      `The last move pops ${colour.toLowerCase()} first, with a puyo dropped in column ${column}.`,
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
    goal: 'Goal',
    noGoal: 'None',
    kinds: {
      clear: 'Clear all',
      totalColours: 'Colours in all',
      totalCount: 'Puyos in all',
      chain: 'Chain',
      chainAndClear: 'Chain and clear',
      coloursAtOnce: 'Colours at once',
      countAtOnce: 'Puyos at once',
      groupsAtOnce: 'Groups at once',
      groupSize: 'Group size'
    },
    number: 'Number',
    compare: 'Counts if it is',
    compares: { exactly: 'Exactly that', atLeast: 'That or more' },
    colour: 'Of',
    colours: { all: 'Everything', coloured: 'Any colour', ojama: 'Ojama' },
    authorHelp: 'Choose a goal and add pairs to make a puzzle of this field.',
    popsAlready: 'This field pops before any pair is placed.',
    takeBack: 'To make a puzzle of it, turn its top into:',
    eraseTrigger: 'Erase its trigger to make a puzzle of it.',
    pairCount: (count: number): string => plural(count, 'pair'),
    skip: 'Skip',
    solve: 'Solve',
    play: 'Play it',
    solutions: 'Solutions',
    found: (count: number): string => plural(count, 'solution'),
    proven: 'No solution: every line was ruled out.',
    capped: (count: number): string => `Stopped at ${figure(count)} solutions. There may be more.`,
    stopped: (count: number): string => `Stopped, with ${plural(count, 'solution')} so far.`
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
    goal: 'クリア条件',
    noGoal: 'なし',
    kinds: {
      clear: 'すべて消す',
      totalColours: '合計の色数',
      totalCount: '合計の個数',
      chain: '連鎖',
      chainAndClear: '連鎖してすべて消す',
      coloursAtOnce: '同時に消す色数',
      countAtOnce: '同時に消す個数',
      groupsAtOnce: '同時に消す箇所数',
      groupSize: '連結数'
    },
    number: '数',
    compare: '判定',
    compares: { exactly: 'ちょうど', atLeast: '以上' },
    colour: '対象',
    colours: { all: 'すべて', coloured: '色ぷよ', ojama: 'おじゃまぷよ' },
    authorHelp: 'クリア条件とツモを決めると、このフィールドがなぞぷよになります。',
    popsAlready: 'このフィールドは、何も置かなくても消えます。',
    takeBack: '上のぷよをツモに戻して問題にできます。',
    eraseTrigger: '発火点のぷよを消すと問題になります。',
    pairCount: (count) => `${count}手戻す`,
    skip: 'とばす',
    solve: '解を探す',
    play: '解いてみる',
    solutions: '解',
    found: (count) => `解は${figure(count)}通り`,
    proven: '解なし：すべての手順を調べました。',
    capped: (count) => `${figure(count)}通りで打ち切りました。ほかにもあるかもしれません。`,
    stopped: (count) => `中止しました。ここまでの解は${figure(count)}通りです。`
  }
);
