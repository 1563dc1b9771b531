import { FEVER_CHARACTERS } from './characters.ts';
import { SIZE_LIMITS } from '../size.ts';

/** Each table goes on at its last value. `link` starts at the smallest group that pops, or at four if that is smaller. */
export interface Tables {
  chain: number[];
  colour: number[];
  link: number[];
}

export type FeverMode = 'normal' | 'fever';
export type FeverScoring = { game: 'fever'; character: string; mode: FeverMode };
export type Scoring = { game: 'tsu' } | { game: 'puyo1' } | FeverScoring | ({ game: 'custom' } & Tables);

/** At 6 × 12, with a pop size of 2. */
export const MOST_LINKS = 39;
const { columns, rows, hidden } = SIZE_LIMITS;
const MOST_LINKS_AT_ANY_SIZE = (columns.most * (rows.most + hidden.most)) / 2;
export const ALL_CLEAR_POINTS = 2100;

const TSU: Tables = {
  chain: Array.from({ length: MOST_LINKS_AT_ANY_SIZE }, (_, before) =>
    before < 3 ? 8 * before : 32 * (before - 2)
  ),
  colour: [0, 3, 6, 12, 24],
  link: [0, 2, 3, 4, 5, 6, 7, 10]
};
const PUYO_1: Tables = { ...TSU, chain: [0, 8, 16, 32, 64, 128, 256, 512, 999] };
const FEVER = { colour: [0, 2, 4, 8, 16], link: [0, 1, 2, 3, 4, 5, 6, 8] };

export function tablesOf(scoring: Scoring): Tables {
  if (scoring.game === 'custom') return scoring;
  if (scoring.game !== 'fever') return scoring.game === 'tsu' ? TSU : PUYO_1;
  const powers = FEVER_CHARACTERS.get(scoring.character);
  if (!powers) throw new RangeError(`There is no table for the character "${scoring.character}".`);
  return { ...FEVER, chain: powers[scoring.mode] };
}

/** Fever and Puyo 1 pay no points for an all clear. */
export const allClearPoints = ({ game }: Scoring): number =>
  game === 'fever' || game === 'puyo1' ? 0 : ALL_CLEAR_POINTS;
