import { lettering } from '$lib/board/lettering.svelte.ts';
import { COLUMN_NUMBERS, columnOf, isColour, rowOf, type Cell } from '$lib/engine/field.ts';
import type { Group } from '$lib/engine/groups.ts';
import type { Edit } from '$lib/search/repair/edits.ts';
import type { Improvement } from '$lib/search/repair/improve.ts';
import type { Symptom } from '$lib/search/repair/symptoms.ts';
import { words } from '$lib/ui/app/text.ts';
import { t, type Stack } from './text.ts';

const nameOf = (cell: Cell): string =>
  (isColour(cell) && lettering.current?.[cell]) || words.cells[cell].toLowerCase();

const placeOf = (index: number): string => words.cellAt(columnOf(index), rowOf(index));

const groupText = ({ colour, cells }: Group): string => t.groupAt(nameOf(colour), placeOf(cells[0]));

export function symptomText({ kind, groups, step, first, between }: Symptom): string {
  if (between !== undefined)
    return t.parted(
      placeOf(between),
      nameOf(groups[0].colour),
      groups.flatMap(({ cells }) => cells).length,
      step
    );
  if (first) return t.early(groupText(groups[0]), step, groupText(first));
  if (kind === 'oneShort') return t.oneShort(groupText(groups[0]), step);
  return t.together(
    groups.map(({ colour }) => nameOf(colour)),
    step
  );
}

function stackIn(column: number, edits: Edit[]): Stack {
  const added = edits.filter(({ kind, index }) => kind === 'add' && columnOf(index) === column);
  const runs =
    added
      .map(({ cell }) => cell)
      .join('')
      .match(/(.)\1*/g) ?? [];
  const colours = runs.map((run) =>
    run[1] ? t.times(nameOf(run[0] as Cell), run.length) : nameOf(run as Cell)
  );
  return { column, colours };
}

/** Names every puyo and its place, in the order that the edits are made, so that no two offers read alike. */
export function editsText({ edits }: Improvement): string {
  const stacks = COLUMN_NUMBERS.map((column) => stackIn(column, edits)).filter(
    ({ colours }) => colours.length
  );
  const others = edits.flatMap(({ kind, index, cell }) =>
    kind === 'add' ? [] : t.edits[kind](placeOf(index), nameOf(cell))
  );
  return [...(stacks.length ? [t.add(stacks)] : []), ...others].join(' ');
}

export const triggerText = ({ trigger }: Improvement): string =>
  trigger ? t.firedBy(nameOf(trigger.colour), trigger.column) : t.popsAsItIs;
