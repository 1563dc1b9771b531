// Tunes a temper by play: two sides take opposite nudges to all of it at once, and it moves a little towards the winner's.
import type { Random } from '../../src/lib/engine/random.ts';
import { WEIGHTS } from '../../src/lib/search/coach/weights.ts';
import type { Temper } from '../../src/lib/search/rival/tempers.ts';

const mapped = (temper: Temper, change: (value: number, name: keyof Temper) => number): Temper =>
  Object.fromEntries(
    Object.entries(temper).map(([name, value]) => [name, change(value, name as keyof Temper)])
  ) as unknown as Temper;

/** `link` sets the scale of the weights. */
const SIZES: Partial<Temper> = {
  short: 0.15,
  long: 0.2,
  delay: 0.03,
  votes: 0.3,
  standing: 0.08,
  ownOdds: 0.15,
  link: 0,
  points: 30,
  need: 90,
  ojama: 100,
  waste: 60,
  shortAttack: 130,
  longTriggers: 70
};

export const nudgeOf = (temper: Temper, random: Random): Temper =>
  mapped(temper, (value, name) => (SIZES[name] ?? 25 + 0.2 * Math.abs(value)) * random.pick([-1, 1]));

export const moved = (temper: Temper, nudge: Temper, share: number): Temper =>
  mapped(temper, (value, name) => value + share * nudge[name]);

export const rounded = (temper: Temper): Temper =>
  mapped(temper, (value, name) => Number(value.toFixed(name in WEIGHTS ? 0 : 3)));
