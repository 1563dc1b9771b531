import { clearedCells, type Chain } from '../../engine/chain.ts';
import type { Field } from '../../engine/field.ts';
import type { Group } from '../../engine/groups.ts';
import type { Rules } from '../../engine/rules.ts';
import { mainChain, reachableChains, type MainChain, type Trigger } from '../../reading/main-chain.ts';

/** A painted field, and the trigger that the player picked instead of the best one. */
export interface ChainQuestion {
  field: Field;
  rules: Rules;
  picked?: Pick<Trigger, 'column' | 'colour'>;
}

export function followedChain({ field, rules, picked }: ChainQuestion): MainChain {
  const isPicked = ({ trigger }: Required<MainChain>): boolean =>
    trigger.column === picked?.column && trigger.colour === picked.colour;
  return (picked && reachableChains(field, rules).find(isPicked)) ?? mainChain(field, rules);
}

/** For each step, the cell of the settled start that each puyo came from, or -1. */
export function originsOf(chain: Chain): number[][] {
  const steps = [chain.start.field.map((cell, index) => (cell === '.' ? -1 : index))];
  for (const link of chain.links) {
    const before = steps[steps.length - 1];
    const after = [...before];
    for (const cell of [...clearedCells(link), ...link.falls.map(({ from }) => from)]) after[cell] = -1;
    for (const { from, to } of link.falls) after[to] = before[from];
    steps.push(after);
  }
  return steps;
}

/** Every group that pops, with its link and the cells of the settled start that it came from. */
export function tracedGroups(chain: Chain): (Group & { link: number; origins: number[] })[] {
  const steps = originsOf(chain);
  return chain.links.flatMap(({ number, groups }) =>
    groups.map((group) => ({
      ...group,
      link: number,
      origins: group.cells.map((cell) => steps[number - 1][cell])
    }))
  );
}
