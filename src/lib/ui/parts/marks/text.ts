import { translations } from '$lib/platform/i18n.ts';

export const t = translations(
  {
    kinds: {
      arrow: 'Arrow',
      ring: 'Ring',
      cross: 'Cross',
      shade: 'Shade',
      letter: 'Letter',
      ghost: 'Ghost puyo'
    },
    inks: { green: 'Green', red: 'Red', blue: 'Blue', yellow: 'Yellow' },
    marks: 'Marks: ',
    mark: (colour: string, kind: string, from: string, to?: string): string =>
      `${kind} (${colour.toLowerCase()}) ${to ? `from ${from} to ${to}` : `at ${from}`}. `
  },
  {
    kinds: { arrow: '矢印', ring: '丸', cross: 'バツ', shade: '塗り', letter: '文字', ghost: 'ゴーストぷよ' },
    inks: { green: '緑', red: '赤', blue: '青', yellow: '黄' },
    marks: 'マーク：',
    mark: (colour, kind, from, to) => `${to ? `${from}から${to}へ` : `${from}に`}${kind}（${colour}）。`
  }
);
