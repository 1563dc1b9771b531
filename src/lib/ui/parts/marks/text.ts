import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    kinds: {
      arrow: 'Arrow',
      ring: 'Ring',
      cross: 'Cross',
      shade: 'Shade',
      letter: 'Letter',
      ghost: 'Ghost puyo',
      erase: 'Erase marks'
    },
    inks: { green: 'Green', red: 'Red', blue: 'Blue', yellow: 'Yellow' },
    tools: 'Mark tools',
    ink: 'Ink',
    whichLetter: 'Letter to write',
    arrowHint: ': drag, or press both ends',
    arrowEnd: 'Now choose where the arrow ends.',
    clear: 'Clear',
    clearHint: 'Remove all the marks in view',
    full: (limit: number): string => `A position holds at most ${limit} marks.`,
    marks: 'Marks: ',
    mark: (colour: string, kind: string, from: string, to?: string): string =>
      `${kind} (${colour.toLowerCase()}) ${to ? `from ${from} to ${to}` : `at ${from}`}. `
  },
  {
    kinds: {
      arrow: '矢印',
      ring: '丸',
      cross: 'バツ',
      shade: '塗り',
      letter: '文字',
      ghost: 'ゴーストぷよ',
      erase: 'マークを消す'
    },
    inks: { green: '緑', red: '赤', blue: '青', yellow: '黄' },
    tools: 'マークの道具',
    ink: 'インク',
    whichLetter: '書く文字',
    arrowHint: '：ドラッグするか、始点と終点を押します',
    arrowEnd: '矢印の終点を選んでください。',
    clear: '全消去',
    clearHint: '表示中のマークをすべて消します',
    full: (limit) => `マークは1つの局面に${limit}個までです。`,
    marks: 'マーク：',
    mark: (colour, kind, from, to) => `${to ? `${from}から${to}へ` : `${from}に`}${kind}（${colour}）。`
  }
);
