export const DEFAULT_RATE = 70;
/** The second of a match at which the rate first falls. */
export const MARGIN_START = 96;

/** Margin time: the rate in force from each second of a match. */
export const MARGIN_TABLE: readonly { from: number; rate: number }[] = [
  { from: 0, rate: DEFAULT_RATE },
  ...[52, 34, 25, 16, 12, 8, 6, 4, 3, 2, 1].map((rate, step) => ({ from: MARGIN_START + 16 * step, rate }))
];

/** The points that one ojama costs, this many seconds into a match. */
export function rateAt(seconds: number): number {
  return MARGIN_TABLE.findLast(({ from }) => seconds >= from)?.rate ?? DEFAULT_RATE;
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
export function scaledRate(startRate: number, seconds: number): number {
  return Math.max(1, Math.floor((rateAt(seconds) * startRate) / DEFAULT_RATE));
}
