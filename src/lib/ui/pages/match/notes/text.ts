import type { Move } from '$lib/engine/move.ts';
import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    marks: 'Marks',
    onStart: 'At the start',
    onMove: (name: string, number: number, kind: Move['kind']): string =>
      `${name}: ${{ pair: `move ${number}`, ojama: 'ojama falls', edit: 'an edit' }[kind]}`
  },
  {
    marks: 'マーク',
    onStart: '開始局面',
    onMove: (name, number, kind) =>
      `${name}：${{ pair: `${number}手目`, ojama: 'おじゃま落下', edit: '編集' }[kind]}`
  }
);
