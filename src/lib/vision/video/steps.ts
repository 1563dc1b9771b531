// What the rules allow to happen next on a field, as far as a picture suggests it.
import { resolveChain } from '../../engine/chain.ts';
import {
  COLOURS,
  COLUMN_NUMBERS,
  ROWS,
  VISIBLE_ROWS,
  heightsOf,
  indexAt,
  withCells
} from '../../engine/field.ts';
import type { Cell, Field, PlacedCell } from '../../engine/field.ts';
import { MAX_OJAMA_AT_ONCE, landOjama } from '../../engine/landing.ts';
import { isChoked, legalPlacements } from '../../engine/movement.ts';
import { childColumn, type Placement } from '../../engine/pair.ts';
import { TSU_RULES } from '../../engine/rules.ts';
import { EMPTY, KINDS, OJAMA, costOf, type Evidence } from './evidence.ts';
import { SEEN_CELLS } from './glance.ts';

/** Stands in row 13 for a half whose colour has not been seen. */
export const UNSEEN: Cell = 'I';

export interface FieldChange {
  kind: 'pair' | 'ojama' | 'edit';
  /** What lands. Of a pair, the lower or the left half is first. */
  cells: readonly PlacedCell[];
  /** The colours that unseen halves turn out to have, as this chain brings them down. */
  revealed: readonly PlacedCell[];
  /** The field on landing, and then after each link. */
  fields: readonly Field[];
  /** Of a drop, how many fall in each column. */
  ojama?: number[];
}

/** A colour is tried for a cell if it costs less than this, and no more than leaving the cell empty. */
const WORTH_TRYING = 0.25;
const LEAST_GAIN = 0.4;
const MOST_REVEALED = 2;

const linksFrom = (field: Field): Field[] => [
  field,
  ...resolveChain(field, TSU_RULES).links.map(({ after }) => after)
];

/** One change, or one for each colouring of the unseen halves that its chain brings into view. */
function playedOut(kind: FieldChange['kind'], cells: readonly PlacedCell[], landed: Field): FieldChange[] {
  const fields = linksFrom(landed);
  const fallen = COLUMN_NUMBERS.map((column) => indexAt(column, ROWS)).filter(
    (index) => landed[index] === UNSEEN && fields.at(-1)![index] !== UNSEEN
  );
  if (!fallen.length) return [{ kind, cells, revealed: [], fields }];
  if (fallen.length > MOST_REVEALED) return [];
  let colourings: PlacedCell[][] = [[]];
  for (const index of fallen)
    colourings = colourings.flatMap((others) => COLOURS.map((cell) => [...others, { index, cell }]));
  return colourings.flatMap((revealed) =>
    playedOut(kind, cells, withCells(landed, revealed)).map((change) => ({
      ...change,
      revealed: [...revealed, ...change.revealed]
    }))
  );
}

/** What a half at `index` may be, and how much better that explains the picture than an empty cell. */
function halvesAt(evidence: Evidence, index: number): (PlacedCell & { gain: number })[] {
  if (index >= SEEN_CELLS) return [{ index, cell: UNSEEN, gain: 0 }];
  const empty = costOf(evidence, index, EMPTY);
  if (!empty) return [];
  return COLOURS.flatMap((cell) => {
    const cost = costOf(evidence, index, KINDS.indexOf(cell));
    return cost < Math.min(empty, WORTH_TRYING) ? { index, cell, gain: empty - cost } : [];
  });
}

export function pairsOn(field: Field, evidence: Evidence): FieldChange[] {
  const heights = heightsOf(field);
  const tops = heights.map((height, at) => halvesAt(evidence, indexAt(at + 1, height + 1)));
  let legal: Placement[] | undefined;
  const canReach = (left: number, right: number): boolean =>
    (legal ??= legalPlacements(field)).some((placement) => {
      const columns = [placement.column, childColumn(placement)];
      return Math.min(...columns) === left && Math.max(...columns) === right;
    });
  const changes: FieldChange[] = [];
  for (const column of COLUMN_NUMBERS)
    for (const first of tops[column - 1]) {
      const above = halvesAt(evidence, indexAt(column, heights[column - 1] + 2));
      for (const second of [...above, ...(tops[column] ?? [])]) {
        if (first.gain + second.gain < LEAST_GAIN || Math.max(first.index, second.index) >= field.length)
          continue;
        if (!canReach(column, above.includes(second) ? column : column + 1)) continue;
        const cells = [first, second].map(({ index, cell }) => ({ index, cell }));
        changes.push(...playedOut('pair', cells, withCells(field, cells)));
      }
    }
  return changes;
}

/** The likeliest drop: whole rows, and one more in some columns. One more that would land out of sight is left out. */
export function ojamaOn(field: Field, evidence: Evidence): FieldChange[] {
  if (isChoked(field)) return [];
  const heights = heightsOf(field);
  const gainAt = (column: number, nth: number): number => {
    const row = heights[column - 1] + nth;
    const index = indexAt(column, row);
    return row > VISIBLE_ROWS ? 0 : costOf(evidence, index, EMPTY) - costOf(evidence, index, OJAMA);
  };
  if (!COLUMN_NUMBERS.some((column) => gainAt(column, 1) > 0)) return [];
  let best: { gain: number; ojama?: number[] } = { gain: LEAST_GAIN };
  const mostRows = MAX_OJAMA_AT_ONCE / COLUMN_NUMBERS.length;
  for (let rows = 0, ofRows = 0; rows < mostRows; rows++) {
    const gains = COLUMN_NUMBERS.map((column) => gainAt(column, rows + 1));
    const gain = gains.reduce((sum, each) => sum + Math.max(0, each), ofRows);
    const isWholeRow = gains.every((each, at) => each > 0 || heights[at] + rows >= VISIBLE_ROWS);
    if (gain > best.gain) best = { gain, ojama: gains.map((each) => rows + Number(each > 0 || isWholeRow)) };
    ofRows = gains.reduce((sum, each) => sum + each, ofRows);
  }
  if (!best.ojama) return [];
  const landed = landOjama(field, { ojama: best.ojama });
  const cells = landed.falls.map(({ to }) => ({ index: to, cell: 'O' as const }));
  return [{ kind: 'ojama', cells, revealed: [], fields: [landed.field], ojama: best.ojama }];
}

/** Goes on from what is seen, which may be in the middle of a chain. Row 13 stays where something still holds it up. */
export function editTo(field: Field, seen: Field): FieldChange[] {
  const landed = seen.map((cell, index) =>
    index >= SEEN_CELLS && seen[index - COLUMN_NUMBERS.length] !== '.' ? field[index] : cell
  );
  return playedOut('edit', [], landed);
}
