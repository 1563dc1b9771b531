import type { Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { POP_SIZE, findGroups } from '../../engine/groups.ts';
import { isChoked, legalPlacements } from '../../engine/movement.ts';
import type { Rules } from '../../engine/rules.ts';
import { reachableChains, withTrigger } from '../../reading/main-chain.ts';
import { effectOf } from '../account/effect.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { movesToFire } from './shots.ts';
import { movesForeseen, type Sight } from './sight.ts';
import { byLength, triggersOf, type ScoredTrigger } from './triggers.ts';

export interface MappedTrigger extends ScoredTrigger {
  /** How many of the visible pairs it takes to fire it, or 0 if they cannot. */
  moves: number;
}

export interface TriggerMap {
  /** The field pops as it stands, so that it has no triggers. */
  pops: boolean;
  triggers: MappedTrigger[];
}

/** The kernel knows one pop size. The plain engine, which is slower, stands in for the rest. */
const plainTriggers = (field: Field, rules: Rules): ScoredTrigger[] =>
  reachableChains(field, rules)
    .map(({ trigger, chain }) => ({ ...trigger, links: chain.links.length, score: chain.score }))
    .sort(byLength);

function plainMoves(sight: Sight, triggers: ScoredTrigger[]): number[] {
  const { field } = settle(sight.field);
  const chains = sight.pairs.length
    ? legalPlacements(field).map((placement) => effectOf(sight, placement).fired)
    : [];
  return triggers.map((trigger) => {
    const [first] = withTrigger(field, trigger).added;
    const fires = chains.some(
      ({ links }) =>
        links.length >= trigger.links &&
        links[0].groups.some(({ colour, cells }) => colour === trigger.colour && cells.includes(first.index))
    );
    return Number(fires);
  });
}

export function triggerMap(kernel: Kernel, sight: Sight): TriggerMap {
  const { field, pairs, rules } = sight;
  const inKernel = rules.popSize === POP_SIZE;
  const found = inKernel ? triggersOf(kernel, field) : plainTriggers(field, rules);
  const triggers = isChoked(field) ? [] : found;
  const moves = inKernel
    ? movesToFire(kernel, field, pairs.slice(0, movesForeseen(sight)), triggers)
    : plainMoves(sight, triggers);
  return {
    pops: findGroups(settle(field).field, rules.popSize).length > 0,
    triggers: triggers.map((trigger, nth) => ({ ...trigger, moves: moves[nth] }))
  };
}
