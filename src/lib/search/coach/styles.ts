import { SANDWICH, STAIRS } from '../../reading/families.ts';
import { FORMS, type Family, type Form } from '../../reading/forms.ts';
import { layoutsToBuild, type Layout } from '../../reading/layouts.ts';
import type { Weights } from './weights.ts';

export const STYLES = ['gtr', 'stairs', 'sandwich', 'natural', 'free'] as const;
export type Style = (typeof STYLES)[number];
/** How the coach builds: in one of its styles, or towards any form. */
export type StyleOrForm = Style | Family;

/** One of these is to be built, and each of its puyos is worth this much to the beam. */
export interface FormTarget {
  layouts: readonly Layout[];
  worth: number;
}

/** How a style other than `free` builds its base. Its hold loosens as the field fills, until only chains count. */
export interface StyleTuning {
  target?: FormTarget;
  /** The form whose openings it plays. */
  book?: Form;
  /** What it values differently from `WEIGHTS` in the base. */
  weights: Partial<Weights>;
  /** What counts in a placement's merit: a top player's liking, and how its lines stand in the beam. */
  taste: number;
  standing: number;
  /** The puyos on the field from which the hold loosens, and at which it is gone. */
  fades: [from: number, until: number];
}

const LEVEL: Partial<Weights> = { split: -300, lean: 0, edges: 40, unevenness: -200, triggerRow: 80 };

const towards = ({ forms }: Family): StyleTuning => ({
  target: { layouts: layoutsToBuild(forms), worth: 1200 },
  weights: { ...LEVEL, split: -150, unevenness: -40 },
  taste: 0,
  standing: 3,
  fades: [40, 48]
});

const STYLE_TUNINGS: Record<Exclude<Style, 'free'>, StyleTuning> = {
  gtr: {
    target: { layouts: layoutsToBuild([FORMS.gtr]), worth: 1000 },
    book: FORMS.gtr,
    weights: LEVEL,
    taste: 0.4,
    standing: 3,
    fades: [30, 44]
  },
  stairs: towards(STAIRS),
  sandwich: towards(SANDWICH),
  natural: { weights: LEVEL, taste: 1, standing: 0.2, fades: [28, 40] }
};

const formTunings = new WeakMap<Family, StyleTuning>();

export function tuningOf(style: StyleOrForm): StyleTuning | undefined {
  if (typeof style === 'string') return style === 'free' ? undefined : STYLE_TUNINGS[style];
  if (!formTunings.has(style)) formTunings.set(style, towards(style));
  return formTunings.get(style);
}
