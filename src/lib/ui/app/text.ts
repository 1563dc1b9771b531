import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

/** The words that every page uses. */
export const words = translations(
  {
    cells: {
      '.': 'Empty',
      R: 'Red',
      G: 'Green',
      B: 'Blue',
      Y: 'Yellow',
      P: 'Purple',
      O: 'Ojama',
      N: 'Point puyo',
      H: 'Hard ojama',
      S: 'Sun',
      I: 'Iron',
      W: 'Wall'
    },
    field: 'Field',
    chain: 'Chain',
    score: 'Score',
    ojama: 'Ojama',
    rate: 'Rate',
    title: 'Title',
    note: 'Note',
    share: 'Share',
    save: 'Save',
    stop: 'Stop',
    import: 'Import',
    undo: 'Undo',
    redo: 'Redo',
    allClear: 'All clear',
    untitled: 'Untitled study',
    resultOf: (name: string): string => (name ? `Result of ${name}` : 'Result'),
    links: (n: number): string => `${n}-chain`,
    points: (n: number): string => plural(n, 'point'),
    cellAt: (column: number, row: number): string => `column ${column}, row ${row}`,
    opened: 'Opened.',
    rowsRead: (rows: number): string => `Read ${plural(rows, 'row')}.`,
    openedOverWork: 'Your earlier study is in the Library, under Recent.',
    cannotOpen: 'This study is damaged or from a newer Rensa Lab, so it was left as it is.',
    forked: 'Another tab has changed this study too. Both versions are in the Library, under Recent.',
    replanted: (cut: number, recoloured: number): string =>
      (cut ? `Cut ${plural(cut, 'move')} that can no longer be played. ` : '') +
      (recoloured
        ? `${plural(recoloured, 'played move')} now ${recoloured > 1 ? 'use other pairs' : 'uses another pair'}.`
        : ''),
    newStudy: 'New study',
    new: 'New',
    drillShape: 'Drill this shape',
    outgrown: 'This study has outgrown a URL. Share saves it as a file.',
    crowded: 'Recent is full, so its oldest study has moved to the Library’s bin.',
    cannotSave:
      'This browser’s storage is full or blocked, so Rensa Lab cannot save. Share gives your work as a URL or a file.',
    cannotResume: 'This browser’s storage could not be read, so your latest study may not be the one shown.',
    lastChangeLost: 'The page closed before your last change was saved, so that change is lost.',
    rewound: 'You are now undoing an earlier study. It waits in the Library’s bin as you left it.',
    cannotRewind:
      'Nothing was undone: storage is full or blocked, so this earlier study could not be copied first.'
  },
  {
    cells: {
      '.': '空白',
      R: '赤',
      G: '緑',
      B: '青',
      Y: '黄',
      P: '紫',
      O: 'おじゃまぷよ',
      N: '得点ぷよ',
      H: '固ぷよ',
      S: '太陽ぷよ',
      I: '鉄ぷよ',
      W: '壁'
    },
    field: 'フィールド',
    chain: '連鎖',
    score: '得点',
    ojama: 'おじゃま',
    rate: 'レート',
    title: 'タイトル',
    note: 'メモ',
    share: '共有',
    save: '保存',
    stop: '中止',
    import: '読込',
    undo: '元に戻す',
    redo: 'やり直す',
    allClear: '全消し',
    untitled: '無題の譜',
    resultOf: (name) => (name ? `${name}さんの結果` : '結果'),
    links: (n) => `${n}連鎖`,
    points: (n) => `${figure(n)}点`,
    cellAt: (column, row) => `${column}列目${row}段目`,
    opened: '開きました。',
    rowsRead: (rows) => `${rows}段を読み込みました。`,
    openedOverWork: 'さきほどの譜は、譜面集の「最近」にあります。',
    cannotOpen: 'この譜は壊れているか新しい Rensa Lab のものなので、開かずに残しました。',
    forked: '別のタブでもこの譜が変更されました。どちらの版も譜面集の「最近」にあります。',
    replanted: (cut, recoloured) =>
      (cut ? `置けなくなった${cut}手を削除しました。` : '') +
      (recoloured ? `置いてある${recoloured}手のツモが変わりました。` : ''),
    newStudy: '新しい譜',
    new: '新規',
    drillShape: 'この形を練習',
    outgrown: 'この譜は URL に収まらなくなりました。「共有」からファイルにできます。',
    crowded: '「最近」がいっぱいのため、いちばん古い譜を譜面集のごみ箱に移しました。',
    cannotSave:
      'ブラウザの保存領域がいっぱいか無効なため、保存できません。「共有」から URL かファイルで残してください。',
    cannotResume: 'ブラウザの保存領域を読めなかったため、最後に変更した譜を開けていない可能性があります。',
    lastChangeLost: '保存が終わる前にページが閉じられたため、最後の変更は失われました。',
    rewound: '前に開いていた譜を元に戻しています。戻す前の状態は譜面集のごみ箱にあります。',
    cannotRewind: '保存領域がいっぱいか無効で、前に開いていた譜の控えを残せないため、元に戻しませんでした。'
  }
);
