// The coach, aimed at any form.
import type { Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { stands } from '../../reading/fit.ts';
import { layoutsOfStyle } from '../../search/coach/form-aim.ts';
import { coloursInPlay } from '../../search/coach/guesses.ts';
import type { Sight } from '../../search/coach/sight.ts';
import type { CoachOptions } from '../../search/coach/suggest.ts';
import { familyOf } from './form-text.ts';
import { plansFor } from './plans.ts';

/**
 * The options for the form that `text` holds, if it holds one. The kernel sees only the form's own cells, so until the form
 * stands, each first move is also judged as the drill would judge it, with the trigger and the spare puyos.
 */
export function aimAt(text: string, { field, pairs }: Pick<Sight, 'field' | 'pairs'>): CoachOptions {
  const style = familyOf(text);
  if (!style) return {};
  const palette = coloursInPlay(field, pairs);
  const missingFrom = (cells: Field): number | undefined =>
    plansFor(cells, layoutsOfStyle(style), palette).find(({ fired, layout }) => stands(fired, layout))
      ?.missing;
  return missingFrom(settle(field).field) ? { style, missingFrom } : { style };
}
