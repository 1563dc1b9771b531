// The form that a build asks for, followed as the form drill follows it.
import { COLOURS, type Colour, type Field } from '../../engine/field.ts';
import { pairsFrom } from '../../engine/supply.ts';
import { fitOf } from '../../reading/fit.ts';
import { layoutsToBuild, type Layout } from '../../reading/layouts.ts';
import { pairsAllowed, type Chapter } from '../../study/study.ts';
import { familyOf } from '../forms/form-text.ts';
import { plansFor, type Plan } from '../forms/plans.ts';

const layoutsOf = ({ task }: Chapter): Layout[] =>
  task?.kind === 'build' && 'form' in task.aim ? layoutsToBuild(familyOf(task.aim.form)?.forms ?? []) : [];

function paletteOf(chapter: Chapter): Colour[] {
  const dealt = pairsFrom(chapter.sides[0], 0, pairsAllowed(chapter)).join();
  return COLOURS.filter((colour) => dealt.includes(colour));
}

/** The nearest way to finish the form in the colours of the task's pairs. There is none while it is broken. */
export const planOf = (chapter: Chapter, field: Field): Plan | undefined =>
  plansFor(field, layoutsOf(chapter), paletteOf(chapter))[0];

export function isFormBuilt(chapter: Chapter, field: Field): boolean {
  const filled = layoutsOf(chapter).filter((layout) => !fitOf(field, layout).missing.length);
  return plansFor(field, filled, COLOURS).some(({ missing }) => !missing);
}
