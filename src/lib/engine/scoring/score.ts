import type { Tables } from './scoring.ts';

export const PUYO_POINTS = 10;
const MAX_MULTIPLIER = 999;
/** What a cell beside a popping group adds to the base. */
export const SIDE_POINTS = { ojama: 0, point: 50, cracked: 10, shattered: 60, sun: 0 } as const;

const entryOf = (table: readonly number[], index: number): number => table[Math.min(index, table.length - 1)];

export const chainBonus = (link: number, { chain }: Tables): number => entryOf(chain, link - 1);
export const colourBonus = (colours: number, { colour }: Tables): number => entryOf(colour, colours - 1);
/** The largest group that earns the table's first entry. */
export const plainGroupSize = (popSize: number): number => Math.min(popSize, 4);
export const groupBonus = (size: number, { link }: Tables, popSize: number): number =>
  entryOf(link, size - plainGroupSize(popSize));
export const multiplierOf = (bonuses: number): number => Math.min(Math.max(bonuses, 1), MAX_MULTIPLIER);
/** Extra ojama that one sun sends. */
export const sunOjama = (link: number): number => (link === 1 ? 3 : 6 * (link - 1));
