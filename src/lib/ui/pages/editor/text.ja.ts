import type { English } from './text.ts';

const japanese: English = {
  editor: 'エディタ',
  palette: 'パレット',
  practise: 'プレイ',
  practiseHint: 'このフィールドからとこぷよを始める',
  afterMove: (n) => `${n}手目の局面です。ここで塗ると手順に編集が入り、続きをプレイできます。`,
  toStart: '開始局面へ',
  trigger: (count, colour, column) => `${column}列目に${colour}を${count}個置くと発火`,
  popsAsItIs: 'このままで発火します。',
  paintFirst: '色を選んでフィールドを塗りましょう。',
  noChain: '3個以内で発火できる連鎖はまだありません。',
  lenses: { score: '得点', roles: '役割', triggers: '発火点', extend: '1連鎖伸ばす' },
  triggersHint: '発火できる連鎖を列と色ごとに示します。数字は連鎖数と、足すぷよの数です。',
  recovery: (percent) => `回収率 ${percent}%`,
  recoveryHint: '色ぷよのうち、この連鎖で消える割合です。',
  pin: '比較',
  pinHint: 'この連鎖を固定して、変更後と比べます',
  eraser: '消しゴム',
  more: 'その他のぷよ',
  tools: { paint: '塗る', insert: '挿入', delete: '削除' },
  toolHints: {
    paint: 'クリックやドラッグで塗り、右クリックで消します',
    insert: '列に挿入して上を押し上げます',
    delete: '列から抜いて上を詰めます'
  },
  shift: { left: '左へずらす', right: '右へずらす', up: '上へずらす', down: '下へずらす' },
  mirror: '反転',
  fall: '落とす',
  clear: '全消去',
  marks: 'マーク',
  swap: '色交換',
  swapFirst: '交換する色（1つ目）',
  swapSecond: '交換する色（2つ目）',
  linkNumbers: '消える順番・連鎖の道筋・形を表示',
  examples: 'サンプル',
  exampleNames: {
    first: 'はじめの連鎖',
    stairs: '階段積み',
    sandwich: '挟み込み',
    gtr: 'GTR',
    twoColours: '2色同時消し',
    long: '19連鎖'
  },
  tabs: {
    score: '連鎖',
    coach: 'コーチ',
    moves: '手順',
    tools: 'ツール',
    queue: 'ツモ',
    puzzle: '作問',
    rules: 'ルール',
    notes: '解説'
  },
  markSurface: 'マークを描くフィールド。矢印キーでカーソル移動、Enter で描きます。',
  surface: '編集フィールド。矢印キーでカーソル移動、数字キーで配置、Esc で終了します。',
  backToPainted: '連鎖前のフィールドに戻りました。続けて編集できます。',
  keys: {
    brush: '赤・緑・青・黄・紫・おじゃま',
    moreBrushes: '得点・固・太陽・鉄・壁',
    eraser: '消しゴム',
    cursor: 'カーソルを表示（矢印で移動、上のキーで配置）',
    apply: 'カーソル位置でツールを使う',
    column: '列に挿入・列から削除',
    leave: 'カーソルを隠す',
    history: '元に戻す・やり直す',
    clipboard: 'フィールドを文字でコピー・貼り付け'
  }
};
export default japanese;
