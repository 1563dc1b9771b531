import { withCells, type Cell, type Field, type PlacedCell } from '../engine/field.ts';
import type { Grid } from '../engine/grid.ts';
import type { Drawing } from '../engine/mark.ts';
import { neighboursOf } from './geometry.ts';

/** What is drawn over a field. All are cell indices. */
export interface Marks {
  /** These stand out, and the rest is dimmed. */
  lit?: readonly number[];
  /** These have a ring. */
  glow?: readonly number[];
  labels?: ReadonlyMap<number, string | number>;
  /** Puyos that are not on the field: where one will land, or where one is suggested. */
  ghosts?: readonly PlacedCell[];
  /** Empty cells that are waiting for a puyo, of a colour if that is known. */
  slots?: readonly { index: number; label: number | string; cell?: Cell }[];
  /** A CSS colour behind each puyo. */
  tiles?: ReadonlyMap<number, string>;
  /** One line around all of these. */
  outline?: readonly number[];
  /** One line through these, in order. */
  path?: readonly number[];
  cursor?: number;
  /** What an author has drawn. */
  drawings?: readonly Drawing[];
}

/** A badge sits this far towards the corner of its cell, which a round puyo leaves free. */
export const BADGE_CORNER = 35;

/** Touching puyos of one kind with one label share a badge, which lies on the path if that passes through them. */
export function badgesOf(
  painted: Field,
  { labels, ghosts = [], path = [] }: Marks,
  grid: Grid
): (PlacedCell & { text: string | number })[] {
  if (!labels) return [];
  const field = withCells(painted, ghosts);
  const badged = new Set<number>();
  return [...path, ...[...labels.keys()].sort((a, b) => b - a)].flatMap((index) => {
    const text = labels.get(index);
    const cell = field[index];
    if (text === undefined || cell === '.' || badged.has(index)) return [];
    const piece = new Set([index]);
    for (const member of piece) {
      badged.add(member);
      for (const other of neighboursOf(member, grid))
        if (labels.get(other) === text && field[other] === cell) piece.add(other);
    }
    return [{ index, cell, text }];
  });
}
