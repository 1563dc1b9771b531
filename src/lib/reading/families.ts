// The forms as they are grouped for drills.
import { type Form, FORMS, type Family, drillOf } from './forms.ts';

export const isOwn = ({ id, text }: Family): boolean => text !== id;

export const alone = (form: Form): Family => ({
  id: form.id,
  text: drillOf(form),
  name: form.name,
  forms: [form]
});

export const STAIRS: Family = {
  id: 'stairs',
  text: 'stairs',
  name: { en: 'Stairs', ja: '階段積み' },
  forms: [FORMS.stairs31, FORMS.stairs22]
};
export const SANDWICH: Family = {
  id: 'sandwich',
  text: 'sandwich',
  name: { en: 'Sandwich', ja: '挟み込み' },
  forms: [FORMS.sandwich211, FORMS.sandwich121, FORMS.sandwich112]
};
const GTR_TAILS = [FORMS.lTail, FORMS.yTail, FORMS.stairsTail, FORMS.cushionTail];

/** Those that a player learns first. */
export const FAMILIES: readonly Family[] = [
  STAIRS,
  SANDWICH,
  { ...alone(FORMS.gtr), forms: GTR_TAILS, takesTail: true },
  { ...alone(FORMS.newGtr), takesTail: true },
  { ...alone(FORMS.sullenGtr), takesTail: true },
  { ...alone(FORMS.fron), takesTail: true },
  alone(FORMS.yayoi),
  { ...alone(FORMS.lShape), takesTail: true }
];

/** Every other form, by itself. */
export const OTHER_FAMILIES: readonly Family[] = Object.values(FORMS)
  .filter((form) => !FAMILIES.some(({ id }) => id === form.id))
  .map(alone);
