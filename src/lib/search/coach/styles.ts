import type { FormName } from '../../reading/shapes.ts';
import type { Weights } from './weights.ts';

export const STYLES = ['gtr', 'stairs', 'sandwich', 'natural', 'free'] as const;
export type Style = (typeof STYLES)[number];

/** How a style other than `free` builds its base. Its hold loosens as the field fills, until only chains count. */
export interface StyleTuning {
  /** It builds one of these, with this many links, and each of its puyos is worth this much to the beam. */
  form?: { names: FormName[]; groups: number; worth: number };
  /** What it values differently from `WEIGHTS` in the base. */
  weights: Partial<Weights>;
  /** What counts in a placement's merit: a top player's liking, and how its lines stand in the beam. */
  taste: number;
  standing: number;
  /** The puyos on the field from which the hold loosens, and at which it is gone. */
  fades: [from: number, until: number];
}

const LEVEL: Partial<Weights> = { split: -300, lean: 0, edges: 40, unevenness: -200, triggerRow: 80 };

export const STYLE_TUNINGS: Record<Exclude<Style, 'free'>, StyleTuning> = {
  gtr: {
    form: { names: ['gtr'], groups: 2, worth: 1000 },
    weights: LEVEL,
    taste: 0.4,
    standing: 3,
    fades: [30, 44]
  },
  stairs: {
    form: { names: ['stairs31', 'stairs22'], groups: 4, worth: 1200 },
    weights: { ...LEVEL, split: -150, unevenness: -40 },
    taste: 0,
    standing: 3,
    fades: [40, 48]
  },
  sandwich: {
    form: { names: ['sandwich211', 'sandwich121', 'sandwich112'], groups: 4, worth: 1200 },
    weights: { ...LEVEL, split: -150, unevenness: -40 },
    taste: 0,
    standing: 3,
    fades: [40, 48]
  },
  natural: { weights: LEVEL, taste: 1, standing: 0.2, fades: [28, 40] }
};

export const tuningOf = (style: Style): StyleTuning | undefined =>
  style === 'free' ? undefined : STYLE_TUNINGS[style];
