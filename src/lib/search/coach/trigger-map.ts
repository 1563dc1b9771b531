import type { Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { POP_SIZE, findGroups } from '../../engine/groups.ts';
import { isChoked, legalPlacements } from '../../engine/movement.ts';
import { PLACEMENTS } from '../../engine/pair.ts';
import type { Rules } from '../../engine/rules.ts';
import { reachableChains, withTrigger } from '../../reading/main-chain.ts';
import { FIELD_WORDS, loadField, loadPairs, moveOf, wordsAt } from '../kernel/codec.ts';
import { effectOf } from '../account/effect.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { movesToFire } from './shots.ts';
import { movesForeseen, type Sight } from './sight.ts';
import { byLength, loadedTriggers, triggersOf, type ScoredTrigger } from './triggers.ts';

export interface MappedTrigger extends ScoredTrigger {
  /** How many of the visible pairs it takes to fire it, or 0 if they cannot. */
  moves: number;
}

/** What a placement fires, and the best trigger that is left once any queued ojama has fallen. */
export interface PlacementOutcome {
  fired: number;
  best?: ScoredTrigger;
  chokes: boolean;
  /** Where ojama falls at once, the links that the pair alone would have left. */
  beforeOjama?: number;
}

export interface TriggerMap {
  /** The field pops as it stands, so that it has no triggers. */
  pops: boolean;
  triggers: MappedTrigger[];
  /** For the first pair, in the order of PLACEMENTS. */
  outcomes: PlacementOutcome[];
}

/** The kernel knows one pop size and no queued ojama. The plain engine, which is slower, stands in for the rest. */
const plainTriggers = (field: Field, rules: Rules): ScoredTrigger[] =>
  reachableChains(field, rules)
    .map(({ trigger, chain }) => ({ ...trigger, links: chain.links.length, score: chain.score }))
    .sort(byLength);

function plainOutcomes(sight: Sight): PlacementOutcome[] {
  return PLACEMENTS.map((placement) => {
    const { fired, left, chokes } = effectOf(sight, placement);
    const bestIn = (field: Field): ScoredTrigger | undefined => plainTriggers(field, fired.rules)[0];
    const outcome = { fired: fired.links.length, best: bestIn(left), chokes };
    return left === fired.field ? outcome : { ...outcome, beforeOjama: bestIn(fired.field)?.links ?? 0 };
  });
}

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

/** In the order of PLACEMENTS. The fields stay in the kernel's memory, since converting one costs more than searching it. */
export function outcomesOf(kernel: Kernel, sight: Sight): PlacementOutcome[] {
  const { field, pairs, rules, ojama } = sight;
  if (rules.popSize !== POP_SIZE || ojama?.after === 1) return plainOutcomes(sight);
  loadField(kernel, field);
  loadPairs(kernel, pairs.slice(0, 1));
  const [loaded, left] = [kernel.FIELD, kernel.ANSWER].map(({ value }) =>
    wordsAt(kernel, value).subarray(0, FIELD_WORDS)
  );
  const start = loaded.slice();
  return PLACEMENTS.map((placement) => {
    loaded.set(start);
    const fired = kernel.playMove(moveOf(placement));
    loaded.set(left);
    return { fired, chokes: Boolean(kernel.isFieldChoked()), best: loadedTriggers(kernel)[0] };
  });
}

/** The longest chain that the player has fired or still holds. */
export const linksKept = ({ fired, best }: PlacementOutcome): number => Math.max(fired, best?.links ?? 0);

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
    triggers: triggers.map((trigger, nth) => ({ ...trigger, moves: moves[nth] })),
    outcomes: pairs.length ? outcomesOf(kernel, sight) : []
  };
}
