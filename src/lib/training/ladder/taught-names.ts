import { SANDWICH, STAIRS } from '../../reading/families.ts';
import { FORMS, type Form } from '../../reading/forms.ts';
import type { Rung } from './ladder.ts';

const STAIRCASE: Form['name'] = { en: 'staircase', ja: STAIRS.name.ja };
const SHAPE: Form['name'] = { en: 'shape', ja: '形' };

/** The first rung after the lesson that names a form. The other bases come with the GTR. */
function firstRungOf({ id }: Form): number {
  if (id === FORMS.stairs31.id) return 3;
  if (id === FORMS.stairs22.id) return 4;
  return SANDWICH.forms.some((form) => form.id === id) ? 6 : 7;
}

/** A reason or a harm, with a plain word for a form that the course has not come to by this rung. */
export function inTaughtNames<Said extends { kind: string; form?: Form }>(rung: Rung, said: Said): Said {
  const { form } = said;
  if (!form || rung.links >= firstRungOf(form)) return said;
  const name = STAIRS.forms.some(({ id }) => id === form.id) ? STAIRCASE : SHAPE;
  return { ...said, form: { ...form, name } };
}
