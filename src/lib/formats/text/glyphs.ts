import { CELLS, type Cell } from '../../engine/field.ts';

/** Other ways to write each cell, after NFKC and in upper case. */
const SPELLINGS: Record<Cell, string> = {
  '.': '_-・·•。ー―—–−□空無⬛◼▪🖤',
  R: '赤紅红🔴🟥❤♥',
  G: '緑绿綠🟢🟩💚',
  B: '青蓝藍🔵🟦💙',
  Y: '黄黃🟡🟨💛',
  P: '紫🟣🟪💜',
  O: 'J@邪お○◯〇⚪🤍',
  N: '得⭐',
  H: 'K固硬🧊',
  S: '陽🌞☀',
  I: 'T&鉄🔩',
  W: '#壁🧱'
};
const CELL_OF = new Map(
  CELLS.flatMap((cell) => [cell, ...SPELLINGS[cell]].map((glyph) => [glyph, cell] as const))
);

/** These are empty cells only in a field with no other sign for one. Otherwise they are this, or unreadable. */
const DOUBTFUL = new Map<string, Cell | undefined>([
  ['0', undefined],
  ['⚫', undefined],
  ['⬜', 'O'],
  ['◻', 'O'],
  ['▫', 'O']
]);

export const isSureEmpty = (glyph: string): boolean => CELL_OF.get(glyph) === '.';

export function cellOf(glyph: string, hasSureEmpty: boolean = false): Cell | undefined {
  if (DOUBTFUL.has(glyph)) return hasSureEmpty ? DOUBTFUL.get(glyph) : '.';
  return CELL_OF.get(glyph.toUpperCase());
}

const NAMED: Record<string, string> = {
  red: '🔴',
  green: '🟢',
  blue: '🔵',
  yellow: '🟡',
  purple: '🟣',
  black: '⬛',
  empty: '⬛',
  white: '⚪',
  ojama: '⚪',
  garbage: '⚪'
};
const NAMES = Object.keys(NAMED).join('|');
const SHORTCODE = new RegExp(`<?:(?:large_|puyo_?)?(${NAMES})(\\w{0,20}):(?:\\d+>)?`, 'gi');
const NAME = new RegExp(`\\b(${NAMES})\\b`, 'gi');

/** Turns a chat's `:red_circle:`, and a line made only of colour names, into emoji. */
export function withoutNames(line: string): string {
  const coded = line.replace(SHORTCODE, (_, name: string, shape: string) =>
    name === 'white' && shape.includes('square') ? '⬜' : NAMED[name.toLowerCase()]
  );
  const named = coded.replace(NAME, (name) => NAMED[name.toLowerCase()]);
  return /\p{L}/u.test(named) || !/[\t,;|]| .* .* .* .* /.test(named) ? coded : named;
}
