import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    palette: 'Palette',
    eraser: 'Eraser',
    more: 'More kinds',
    markSurface: 'Field to mark. Arrow keys move the cursor, Enter draws.',
    surface: 'Field to paint. Arrow keys move the cursor, number keys paint, Escape leaves.'
  },
  {
    palette: 'パレット',
    eraser: '消しゴム',
    more: 'その他のぷよ',
    markSurface: 'マークを描くフィールド。矢印キーでカーソル移動、Enter で描きます。',
    surface: '編集フィールド。矢印キーでカーソル移動、数字キーで配置、Esc で終了します。'
  }
);
