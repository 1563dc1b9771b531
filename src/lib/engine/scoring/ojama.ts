import type { Scoring } from './scoring.ts';

export const DEFAULT_RATE = 70;
/** The second of a match at which the rate first falls. */
export const MARGIN_START = 96;

/** Margin time: the rate in force from each second of a match. */
export type MarginTable = readonly { from: number; rate: number }[];

const marginTable = (start: number, rates: number[]): MarginTable =>
  rates.map((rate, step) => ({ from: step && start + 16 * (step - 1), rate }));

export const MARGIN_TABLE = marginTable(MARGIN_START, [DEFAULT_RATE, 52, 34, 25, 16, 12, 8, 6, 4, 3, 2, 1]);
const OTHER_MARGINS: Partial<Record<Scoring['game'], MarginTable>> = {
  fever: marginTable(192, [120, 90, 60, 45, 30, 22, 15, 11, 7, 5, 3, 2, 1]),
  puyo1: marginTable(0, [DEFAULT_RATE])
};

/** Its first rate is the game's own. */
export const marginTableOf = ({ game }: Scoring): MarginTable => OTHER_MARGINS[game] ?? MARGIN_TABLE;

/** The points that one ojama costs, this many seconds into a match. */
export function rateAt(seconds: number, table: MarginTable): number {
  return (table.findLast(({ from }) => seconds >= from) ?? table[0]).rate;
}

export const TRAY_VALUES = [720, 360, 180, 30, 6, 1] as const;
export type TrayValue = (typeof TRAY_VALUES)[number];

/** A count of ojama as tray symbols, largest first, cut off after `most` symbols. */
export function traySymbols(count: number, most: number = Infinity): TrayValue[] {
  const symbols: TrayValue[] = [];
  let left = count;
  for (const value of TRAY_VALUES)
    for (; left >= value && symbols.length < most; left -= value) symbols.push(value);
  return symbols;
}

/** Margin time for a match that starts at another rate: the table, in proportion. */
export function scaledRate(startRate: number, seconds: number, table: MarginTable): number {
  return Math.max(1, Math.floor((rateAt(seconds, table) * startRate) / table[0].rate));
}
