import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    moveNote: 'Note on this move',
    letters: 'Show colours as A, B, C',
    preview: 'As readers see it',
    syntax: [
      ['[3,2]', 'lights column 3, row 2'],
      ['[link 2]', 'lights the second link'],
      ['**bold** *italic*', ''],
      ['- item', 'or 1. for a list'],
      ['https://…', '']
    ]
  },
  {
    moveNote: 'この手のメモ',
    letters: '色を A・B・C で表示',
    preview: '読む人への表示',
    syntax: [
      ['「3、2」', '3列目2段目が光る'],
      ['「2連鎖目」', 'その連鎖が光る'],
      ['**太字** *斜体*', ''],
      ['- 項目', 'や 1. で箇条書き'],
      ['https://…', '']
    ]
  }
);
