// The form that a style is building, and where it can still stand.
import { columnOf, rowOf, type Field } from '../../engine/field.ts';
import { fitOf } from '../../reading/fit.ts';
import type { Family } from '../../reading/forms.ts';
import type { Layout } from '../../reading/layouts.ts';
import { lanesAt, wordsAt } from '../kernel/codec.ts';
import { MAX_AIMED_GROUPS, MAX_AIMED_LAYOUTS, SearchError } from '../kernel/limits.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { tuningOf, type FormTarget, type StyleOrForm } from './styles.ts';

/** Losing the form costs as much as this many of its puyos, beyond those that stood. */
const BROKEN_PUYOS = 6;
const LANES = 8;

export const layoutsOfStyle = (style: StyleOrForm): readonly Layout[] =>
  tuningOf(style)?.target?.layouts ?? [];

/** The style's layouts that a settled field has not ruled out, the furthest built first. */
export function openLayouts(field: Field, style: StyleOrForm): Layout[] {
  return layoutsOfStyle(style)
    .map((layout) => ({ layout, fit: fitOf(field, layout) }))
    .filter(({ fit }) => !fit.broken.length)
    .sort((a, b) => b.fit.standing.length - a.fit.standing.length)
    .map(({ layout }) => layout);
}

/** The puyos that stand in the furthest of those. */
export const builtIn = (field: Field, style: StyleOrForm): number[] =>
  openLayouts(field, style).map((layout) => fitOf(field, layout).standing)[0] ?? [];

const haveRoom = (layouts: readonly Layout[]): boolean =>
  layouts.length <= MAX_AIMED_LAYOUTS && layouts.every(({ groups }) => groups.length <= MAX_AIMED_GROUPS);

/** Whether the coach can aim at it. */
export const fitsSearch = (family: Family): boolean => haveRoom(layoutsOfStyle(family));

export function loadFormTarget(
  kernel: Kernel,
  { layouts, worth }: FormTarget = { layouts: [], worth: 0 }
): void {
  if (!haveRoom(layouts)) throw new SearchError('formTooLarge');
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
