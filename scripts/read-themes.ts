import { clearedCells, type Chain } from '../src/lib/engine/chain.ts';
import { ROWS, columnOf, rowOf } from '../src/lib/engine/field.ts';
import { pairMove } from '../src/lib/engine/move.ts';
import type { Placement } from '../src/lib/engine/pair.ts';
import { popOrder } from '../src/lib/engine/pop-order.ts';
import { readField } from '../src/lib/reading/read-field.ts';
import { Replay } from '../src/lib/study/replay.ts';
import { setupOf, type Chapter } from '../src/lib/study/study.ts';
import { treeOfLine } from '../src/lib/study/tree.ts';
import { THEMES, type Theme } from '../src/lib/training/puzzles/theme-names.ts';

/** How the link after `step` gets its last puyos: past a filling in its own column, or down a step from the next. */
function joinAfter(chain: Chain, step: number): 'sandwich' | 'stairs' | undefined {
  const order = [...popOrder(chain, step - 1)];
  const cellsOf = (link: number): number[] => order.filter(([, at]) => at === link).map(([cell]) => cell);
  const { before, groups } = chain.links[step - 1];
  const popping = groups.flatMap(({ cells }) => cells);
  const [{ colour }] = chain.links[step].groups;
  const waiting = cellsOf(step + 1).filter((cell) => before[cell] === colour);
  const under = (cell: number, others: number[]): number[] =>
    others.filter((other) => columnOf(other) === columnOf(cell) && other < cell);

  const falling = waiting.filter((cell) => under(cell, popping).length);
  if (falling.some((cell) => under(cell, popping).some((filling) => under(filling, waiting).length)))
    return 'sandwich';
  const standing = waiting.filter((cell) => !falling.includes(cell));
  const isUpright = (cells: number[]): boolean => new Set(cells.map(columnOf)).size === 1;
  return standing.length > 1 && isUpright(standing) && isUpright(falling) ? 'stairs' : undefined;
}

/** What a solution is about. Its last move fires the chain that is read. */
export function themesOf(puzzle: Chapter, solution: readonly Placement[]): Theme[] {
  const tree = treeOfLine(solution.map(pairMove));
  const replay = new Replay(setupOf(puzzle));
  const turns = tree.map(({ id }) => replay.turnAt(tree, id)!);
  const { chain } = turns.at(-1)!;
  const { field } = chain.start;
  const roles = [...readField(field, { chain }, puzzle.rules).roles.values()];
  const joins = chain.links.slice(1).map((_, nth) => joinAfter(chain, nth + 1));
  const links = turns.flatMap((turn) => turn.chain.links);
  const uncovers = turns.slice(0, -1).some((turn) => turn.chain.links.length);
  const shows: Record<Theme, boolean> = {
    stairs: joins.includes('stairs'),
    // Most chains have a sandwich somewhere, so only a chain of nothing else is about it.
    sandwich: joins.length > 0 && joins.every((join) => join === 'sandwich'),
    turn: roles.includes('turn'),
    tail: roles.includes('tail'),
    digging:
      uncovers ||
      links.slice(0, -1).some((link) => clearedCells(link).some((cell) => link.before[cell] === 'O')),
    row13: [...popOrder(chain).keys()].some((cell) => rowOf(cell) === ROWS && field[cell] !== 'O'),
    colours: links.some(({ colours }) => colours > 1)
  };
  return THEMES.filter((theme) => shows[theme]);
}
