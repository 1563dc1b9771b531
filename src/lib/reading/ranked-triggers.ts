import type { Field } from '../engine/field.ts';
import type { Rules } from '../engine/rules.ts';
import { reachableChains, type Trigger } from './main-chain.ts';

export interface RankedTrigger {
  trigger: Trigger;
  links: number;
}

/** `reachableChains` without each link's fields, which would take a page longer to receive from a worker than to play. */
export const rankedTriggers = (field: Field, rules: Rules): RankedTrigger[] =>
  reachableChains(field, rules).map(({ trigger, chain }) => ({ trigger, links: chain.links.length }));
