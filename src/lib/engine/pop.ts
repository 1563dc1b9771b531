import type { Cell, Field } from './field.ts';
import type { Grid } from './grid.ts';
import type { Group } from './groups.ts';
import { SIDE_POINTS } from './scoring/score.ts';

/** Hard ojama is `cracked` into ojama by one popped neighbour, and `shattered` by more. */
export type SideKind = keyof typeof SIDE_POINTS;

/** A cell that is cleared or changed because its neighbour pops. */
export interface SideEffect {
  cell: number;
  kind: SideKind;
  points: number;
}

function sideKind(cell: Cell, poppedNeighbours: number): SideKind | undefined {
  if (cell === 'H') return poppedNeighbours === 1 ? 'cracked' : 'shattered';
  return cell === 'O' ? 'ojama' : cell === 'N' ? 'point' : cell === 'S' ? 'sun' : undefined;
}

/** Takes the groups out of the field, with what they clear beside them. Nothing falls yet. */
export function popGroups(
  field: Field,
  groups: readonly Group[],
  { neighbours }: Grid
): { field: Field; sides: SideEffect[] } {
  const cells = [...field];
  const touches = new Map<number, number>();
  for (const group of groups)
    for (const cell of group.cells) {
      cells[cell] = '.';
      for (const other of neighbours[cell])
        if (sideKind(field[other], 1)) touches.set(other, (touches.get(other) ?? 0) + 1);
    }
  const sides: SideEffect[] = [];
  for (const [cell, count] of touches) {
    const kind = sideKind(field[cell], count)!;
    cells[cell] = kind === 'cracked' ? 'O' : '.';
    sides.push({ cell, kind, points: SIDE_POINTS[kind] });
  }
  return { field: cells, sides };
}
