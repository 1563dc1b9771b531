import type { FormName as Shape } from '../../reading/shapes.ts';

/** The shapes that count as each form, the one that the guide starts with first. */
export const FORMS = {
  stairs: ['stairs31', 'stairs22'],
  sandwich: ['sandwich211', 'sandwich121', 'sandwich112'],
  gtr: ['lTail', 'yTail', 'stairsTail', 'cushionTail'],
  newGtr: ['newGtr'],
  sullenGtr: ['sullenGtr'],
  fron: ['fron'],
  yayoi: ['yayoi'],
  lShape: ['lShape']
} satisfies Record<string, Shape[]>;

export type FormName = keyof typeof FORMS;
export const FORM_NAMES = Object.keys(FORMS) as FormName[];
