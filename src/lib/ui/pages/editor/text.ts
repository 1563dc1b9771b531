import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    editor: 'Editor',
    practise: 'Practise',
    practiseHint: 'Play on from this field in the sandbox',
    afterMove: (n: number): string =>
      `After move ${n}. Painting here adds an edit, and play goes on from it.`,
    toStart: 'Start field',
    trigger: (count: number, colour: string, column: number): string =>
      `Add ${count} ${colour} in column ${column}`,
    triggerAfterKeys: (count: number, colour: string, column: number): string =>
      `Then add ${count} ${colour} in column ${column}`,
    intended: (links: number, keys: number): string =>
      `${plural(links, 'link')} with ${plural(keys, 'key puyo')}`,
    keyPuyos: 'Key puyos',
    showIntended: 'Show the chain that is still being built',
    toFireable: 'Back to the chain that can be fired now',
    toMainChain: 'Back to the best trigger',
    popsAsItIs: 'It pops as it stands.',
    paintFirst: 'Pick a colour and paint the field.',
    noChain: 'No chain is within three puyos yet.',
    lenses: { score: 'Score', roles: 'Roles', triggers: 'Triggers', improve: 'Improve' },
    triggersHint: 'Each chain that can be set off, by column and colour: its links, and the puyos to add.',
    recovery: (percent: number): string => `Recovery rate ${percent}%`,
    recoveryHint: 'The share of the coloured puyos that this chain pops.',
    pin: 'Pin',
    pinHint: 'Keep this chain, to compare it with your changes',
    tools: { paint: 'Paint', insert: 'Insert', delete: 'Delete' },
    toolHints: {
      paint: 'Click or drag to paint; right-click erases',
      insert: 'Insert into a column, pushing it up',
      delete: 'Delete from a column, closing the gap'
    },
    shift: { left: 'Shift left', right: 'Shift right', up: 'Shift up', down: 'Shift down' },
    mirror: 'Mirror',
    fall: 'Let fall',
    clear: 'Clear',
    marks: 'Marks',
    swap: 'Swap',
    swapFirst: 'First colour to swap',
    swapSecond: 'Second colour to swap',
    linkNumbers: 'Show link numbers, the path and the form',
    examples: 'Examples',
    exampleNames: {
      first: 'First chain',
      stairs: 'Stairs',
      sandwich: 'Sandwich',
      gtr: 'GTR',
      twoColours: 'Two colours',
      long: '19-chain',
      mini: '40-chain on 10 × 18'
    },
    tabs: {
      score: 'Chain',
      moves: 'Moves',
      tools: 'Tools',
      queue: 'Pairs',
      task: 'Task',
      rules: 'Rules',
      notes: 'Guide'
    },
    backToPainted: 'Back at the painted field. Paint away.',
    keys: {
      brush: 'Red, green, blue, yellow, purple, ojama',
      moreBrushes: 'Point, hard, sun, iron, wall',
      eraser: 'Eraser',
      cursor: 'Show the cursor; arrows then move it and the keys above paint',
      apply: 'Use the tool at the cursor',
      column: 'Insert into or delete from the column',
      leave: 'Hide the cursor',
      hint: 'Hint for the next pair',
      history: 'Undo, redo',
      clipboard: 'Copy the field as text, paste'
    }
  },
  {
    editor: 'エディタ',
    practise: 'プレイ',
    practiseHint: 'このフィールドからとこぷよを始める',
    afterMove: (n) => `${n}手目の局面です。ここで塗ると手順に編集が入り、続きをプレイできます。`,
    toStart: '開始局面へ',
    trigger: (count, colour, column) => `${column}列目に${colour}を${count}個置くと発火`,
    triggerAfterKeys: (count, colour, column) => `最後に${column}列目に${colour}を${count}個で発火`,
    intended: (links, keys) => `キーぷよ${keys}個で${links}連鎖`,
    keyPuyos: 'キーぷよ込み',
    showIntended: '組みかけの連鎖を表示します',
    toFireable: '今すぐ発火できる連鎖に戻します',
    toMainChain: '本線の発火点に戻します',
    popsAsItIs: 'このままで発火します。',
    paintFirst: '色を選んでフィールドを塗りましょう。',
    noChain: '3個以内で発火できる連鎖はまだありません。',
    lenses: { score: '得点', roles: '役割', triggers: '発火点', improve: '伸ばす' },
    triggersHint: '発火できる連鎖を列と色ごとに示します。数字は連鎖数と、足すぷよの数です。',
    recovery: (percent) => `回収率 ${percent}%`,
    recoveryHint: '色ぷよのうち、この連鎖で消える割合です。',
    pin: '比較',
    pinHint: 'この連鎖を固定して、変更後と比べます',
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
      long: '19連鎖',
      mini: '40連鎖（10 × 18）'
    },
    tabs: {
      score: '連鎖',
      moves: '手順',
      tools: 'ツール',
      queue: 'ツモ',
      task: '課題',
      rules: 'ルール',
      notes: '解説'
    },
    backToPainted: '連鎖前のフィールドに戻りました。続けて編集できます。',
    keys: {
      brush: '赤・緑・青・黄・紫・おじゃま',
      moreBrushes: '得点・固・太陽・鉄・壁',
      eraser: '消しゴム',
      cursor: 'カーソルを表示（矢印で移動、上のキーで配置）',
      apply: 'カーソル位置でツールを使う',
      column: '列に挿入・列から削除',
      leave: 'カーソルを隠す',
      hint: '次のツモのヒント',
      history: '元に戻す・やり直す',
      clipboard: 'フィールドを文字でコピー・貼り付け'
    }
  }
);
