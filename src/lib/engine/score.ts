export const PUYO_POINTS = 10;
const MAX_MULTIPLIER = 999;
export const ALL_CLEAR_POINTS = 2100;
/** What a cell beside a popping group adds to the base. */
export const SIDE_POINTS = { ojama: 0, point: 50, cracked: 10, shattered: 60, sun: 0 } as const;

const COLOUR_BONUS = [0, 3, 6, 12, 24];
const LINK_BONUS = [0, 2, 3, 4, 5, 6, 7, 10];

export function chainBonus(link: number): number {
  return link <= 3 ? 8 * (link - 1) : 32 * (link - 3);
}

export const colourBonus = (colours: number): number => COLOUR_BONUS[colours - 1];
export const groupBonus = (size: number): number => LINK_BONUS[Math.min(size, 11) - 4];
export const multiplierOf = (bonuses: number): number => Math.min(Math.max(bonuses, 1), MAX_MULTIPLIER);
/** Extra ojama that one sun sends. */
export const sunOjama = (link: number): number => (link === 1 ? 3 : 6 * (link - 1));
