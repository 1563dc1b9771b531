import { figure } from '$lib/platform/language/i18n.ts';
import type { English } from './text.ts';

const japanese: English = {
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
  outgrown:
    'この譜は URL に収まらなくなりました。ブラウザには引き続き保存され、「共有」からファイルにもできます。'
};
export default japanese;
