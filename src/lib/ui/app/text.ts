import { plural, translations } from '$lib/platform/language/i18n.ts';

const english = {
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
  outgrown: 'This study has outgrown a URL. It is still saved in this browser, and Share saves it as a file.'
};
export type English = typeof english;

/** The words that every page uses. */
export const words = translations(english, () => import('./text.ja.ts'));
