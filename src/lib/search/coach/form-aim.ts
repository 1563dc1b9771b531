// The form that a style is building, and where it can still stand.
import { columnOf, rowOf, type Field } from '../../engine/field.ts';
import { fitOf } from '../../reading/fit.ts';
import type { Layout } from '../../reading/layouts.ts';
import { lanesAt, wordsAt } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { tuningOf, type FormTarget, type Style } from './styles.ts';

/** Losing the form costs as much as this many of its puyos, beyond those that stood. */
const BROKEN_PUYOS = 6;
const LANES = 8;

export const layoutsOfStyle = (style: Style): readonly Layout[] => tuningOf(style)?.target?.layouts ?? [];

/** The style's layouts that a settled field has not ruled out, the furthest built first. */
export function openLayouts(field: Field, style: Style): Layout[] {
  return layoutsOfStyle(style)
    .map((layout) => ({ layout, fit: fitOf(field, layout) }))
    .filter(({ fit }) => !fit.broken.length)
    .sort((a, b) => b.fit.standing.length - a.fit.standing.length)
    .map(({ layout }) => layout);
}

/** The puyos that stand in the furthest of those. */
export const builtIn = (field: Field, style: Style): number[] =>
  openLayouts(field, style).map((layout) => fitOf(field, layout).standing)[0] ?? [];

export function loadFormTarget(
  kernel: Kernel,
  { layouts, worth }: FormTarget = { layouts: [], worth: 0 }
): void {
  const [size, most] = [kernel.LAYOUT_BYTES.value, kernel.MAX_GROUPS.value];
  layouts.forEach(({ groups, differ }, number) => {
    const at = kernel.LAYOUTS.value + number * size;
    const lanes = lanesAt(kernel, at).fill(0, 0, size / 2);
    const numbers = wordsAt(kernel, at + 2 * LANES * most);
    groups.forEach((cells, group) => {
      for (const cell of cells) lanes[LANES * group + columnOf(cell)] |= 1 << (rowOf(cell) - 1);
      numbers[2 * group] = worth;
    });
    for (const [earlier, later] of differ) numbers[2 * later + 1] |= 1 << earlier;
  });
  kernel.setForm(layouts.length, -BROKEN_PUYOS * worth);
}
