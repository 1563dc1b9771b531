import { figure, ordinal, plural, translations } from '$lib/platform/language/i18n.ts';

const english = {
  first: 'First',
  back: 'Back',
  forward: 'Forward',
  last: 'Last',
  play: 'Play',
  pause: 'Pause',
  speed: 'Speed',
  base: 'base',
  chainBonus: 'chain bonus',
  colourBonus: 'colour bonus',
  linkBonus: 'link bonus',
  linkOf: (n: number, of: number): string => `Link ${n} of ${of}`,
  call: (n: number): string => `${n}-chain!`,
  over: (n: number): string => `The ${n}-chain is over`,
  toStart: 'Back to the start',
  seconds: (n: string): string => `${n} s`,
  time: 'Time',
  pace: (time: string, ojama: string): string => `${time} · ${ojama} ojama a second`,
  link: 'Link',
  total: 'Total',
  share: 'Share of the score',
  goToLink: (n: number): string => `Go to link ${n}`,
  puyos: (n: number): string => plural(n, 'puyo'),
  sides: {
    point: (n: number): string => plural(n, 'point puyo'),
    cracked: (n: number): string => `${n} hard, cracked`,
    shattered: (n: number): string => `${n} hard, cleared`
  },
  nthLink: (n: number): string => `${ordinal(n)} link`,
  colours: (n: number): string => plural(n, 'colour'),
  groups: (sizes: number[]): string =>
    sizes.length > 1 ? `groups of ${sizes.join(', ')}` : `a group of ${sizes[0]}`,
  raised: 'The bonuses add up to 0, which is raised to 1.',
  capped: 'The multiplier is capped at 999.',
  points: 'points',
  carried: 'carried',
  rate: 'rate',
  sent: 'ojama sent',
  remainder: 'remainder',
  allClearTerm: 'all clear',
  suns: (n: number): string => `Suns send ${n} more.`,
  tray: (n: number): string => `${figure(n)} ojama so far`,
  allClearHeld: 'All clear! Its 2,100 points are held, and paid with the first link of the next chain.',
  allClearPaid: 'All clear! Its 2,100 points are paid at once.',
  howScored: 'How a link is scored',
  stepHint: 'Step forward to see the sum for each link. Point at a term to light its puyos.',
  nothingPops: (size: number): string =>
    `Nothing pops yet. A link is ${size} or more touching puyos of one colour.`,
  stepShort: 'Step forward to see each link’s score.',
  nothingShort: (size: number): string => `Join ${size} of one colour to make a link.`,
  examine: 'Open in the editor',
  tables: 'Bonus tables',
  tablesHint: 'The entries that the current link uses are marked.',
  inUse: 'in use',
  coloursPopped: 'Colours',
  groupSize: 'Group size',
  margin: 'Margin time',
  fromSecond: 'From second',
  traySymbols: 'Tray symbols',
  announce: (link: number, formula: string, ojama: number): string =>
    `Link ${link}: ${formula}. ${ojama} ojama.`,
  keys: {
    step: 'One link back or forward',
    ends: 'Before or after the chain',
    play: 'Play or pause the chain'
  }
};
export type English = typeof english;

export const t = translations(english, () => import('./text.ja.ts'));
