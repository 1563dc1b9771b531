import { clearedCells, type Chain, type Link } from '../chain.ts';
import { isColour, type Cell } from '../field.ts';
import { makeGoal, type Goal, type GoalColour } from './goal.ts';

/** Iron and walls cannot be cleared, so "all" leaves them out. */
function isOfColour(cell: Cell, colour: GoalColour): boolean {
  if (colour === 'all') return !'.IW'.includes(cell);
  if (colour === 'ojama') return cell === 'O' || cell === 'H';
  return colour === 'coloured' ? isColour(cell) : cell === colour;
}

/** What a goal counts after the last of a line's chains: one number, or one for each link or group. */
export function amountsFor(goal: Goal, chains: readonly Chain[]): number[] {
  const { kind, colour = 'all' } = goal;
  const { links, field } = chains.at(-1)!;
  const allLinks = chains.flatMap((chain) => chain.links);
  const cleared = (link: Link): number =>
    clearedCells(link).filter((index) => isOfColour(link.before[index], colour)).length;
  const sizes = (link: Link): number[] =>
    link.groups.filter((group) => isOfColour(group.colour, colour)).map(({ cells }) => cells.length);
  switch (kind) {
    case 'clear':
      return [field.filter((cell) => isOfColour(cell, colour)).length];
    case 'totalColours':
      return [new Set(allLinks.flatMap((link) => link.groups.map((group) => group.colour))).size];
    case 'totalCount':
      return [allLinks.reduce((total, link) => total + cleared(link), 0)];
    case 'chain':
    case 'chainAndClear':
      return [links.length];
    case 'coloursAtOnce':
      return links.map((link) => link.colours);
    case 'countAtOnce':
      return links.map(cleared);
    case 'groupsAtOnce':
      return links.map((link) => sizes(link).length);
    case 'groupSize':
      return links.flatMap(sizes);
  }
}

/** Whether the last move of a line meets the goal. `chains` has one chain for each move so far. */
export function meetsGoal(goal: Goal, chains: readonly Chain[]): boolean {
  if (!chains.length) return false;
  const { kind, n = 0, compare, colour } = makeGoal(goal);
  if (kind === 'chainAndClear' && !meetsGoal({ kind: 'clear', colour }, chains)) return false;
  return amountsFor(goal, chains).some((amount) => (compare === 'atLeast' ? amount >= n : amount === n));
}
