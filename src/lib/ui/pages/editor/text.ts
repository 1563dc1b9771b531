import { translations } from '$lib/platform/language/i18n.ts';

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
    keyPuyos: 'Key puyos',
    toFireable: 'Back to the chain that can be fired now',
    toMainChain: 'Back to the best trigger',
    popsAsItIs: 'It pops as it stands.',
    paintFirst: 'Pick a colour and paint the field.',
    noChain: 'No chain is within three puyos yet.',
    lenses: { score: 'Score', improve: 'Improve' },
    moreLenses: 'Roles, triggers…',
    clear: 'Clear',
    marks: 'Marks',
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
      tools: 'Tools',
      queue: 'Pairs',
      notes: 'Guide',
      rules: 'Rules'
    },
    backToPainted: 'Back at the painted field. Paint away.'
  },
  {
    editor: 'エディタ',
    practise: 'プレイ',
    practiseHint: 'このフィールドからとこぷよを始める',
    afterMove: (n) => `${n}手目の局面です。ここで塗ると手順に編集が入り、続きをプレイできます。`,
    toStart: '開始局面へ',
    trigger: (count, colour, column) => `${column}列目に${colour}を${count}個置くと発火`,
    triggerAfterKeys: (count, colour, column) => `最後に${column}列目に${colour}を${count}個で発火`,
    keyPuyos: 'キーぷよ込み',
    toFireable: '今すぐ発火できる連鎖に戻します',
    toMainChain: '本線の発火点に戻します',
    popsAsItIs: 'このままで発火します。',
    paintFirst: '色を選んでフィールドを塗りましょう。',
    noChain: '3個以内で発火できる連鎖はまだありません。',
    lenses: { score: '得点', improve: '伸ばす' },
    moreLenses: '役割・発火点など',
    clear: '全消去',
    marks: 'マーク',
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
      tools: 'ツール',
      queue: 'ツモ',
      notes: '解説',
      rules: 'ルール'
    },
    backToPainted: '連鎖前のフィールドに戻りました。続けて編集できます。'
  }
);
