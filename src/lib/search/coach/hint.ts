import type { PlacedCell } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { POP_SIZE } from '../../engine/groups.ts';
import { mainChain } from '../../reading/main-chain.ts';
import { costsOf, type Cost } from '../account/costs.ts';
import { WORTH_FIRING, effectOf, linksAfter, type Effect } from '../account/effect.ts';
import { SearchError } from '../kernel/limits.ts';
import { formStateOf, planOf, type FormState } from './plan.ts';
import { AS_GOOD } from './rank.ts';
import { reasonFor, type Reason } from '../account/reasons.ts';
import { movesForeseen, type Sight } from './sight.ts';
import { weighPlacements, type Ranked, type SuggestOptions } from './suggest.ts';

export interface Hint extends Pick<Ranked, 'placement' | 'shortfall'> {
  /** Left out where the queue ends, or ojama falls, before the line does. */
  leadsTo?: Ranked['leadsTo'];
  reason: Reason;
  plan: PlacedCell[];
  /** The style's form, before the move. */
  form?: FormState;
  /** The longest chain that it fires or leaves. */
  links: number;
  asGood: boolean;
  /** Against the first choice. */
  costs: Cost[];
}

/** Whether the next ojama costs the search's first choice a chain that another placement fires or keeps. */
function ojamaBuries(sight: Sight, [first, ...others]: Effect[]): boolean {
  if (!first || sight.ojama?.after !== 1) return false;
  const kept = linksAfter(first);
  const unburied = linksAfter(effectOf({ ...sight, ojama: undefined }, first.placement));
  return kept < unburied && others.some((other) => linksAfter(other) >= Math.max(WORTH_FIRING, kept + 1));
}

/** Every placement of the pair in hand, best first. */
export async function hints(seen: Sight, options: SuggestOptions): Promise<Hint[]> {
  const sight = { ...seen, field: settle(seen.field).field };
  const { field, pairs, rules } = sight;
  if (rules.popSize !== POP_SIZE) throw new SearchError('popSize');
  const { style = 'free' } = options;
  // The search knows nothing of queued ojama, so a choke or a burial that it brings is only seen here.
  const moves = (await weighPlacements(field, pairs, options)).map((ranked) => ({
    ...ranked,
    effect: effectOf(sight, ranked.placement)
  }));
  const isUrgent = ojamaBuries(
    sight,
    moves.map(({ effect }) => effect)
  );
  const saved = (effect: Effect): number => (isUrgent ? linksAfter(effect) : 0);
  moves.sort(
    (a, b) => Number(a.effect.chokes) - Number(b.effect.chokes) || saved(b.effect) - saved(a.effect)
  );
  const main = mainChain(field, rules);
  const form = formStateOf(field, style);
  return moves.map(({ placement, leadsTo, shortfall, effect }, order) => {
    const costs = costsOf({ field, main, style }, effect, moves[0].effect);
    const isGrave = costs.some(({ kind }) => ['chokes', 'brokeForm', 'misfire'].includes(kind));
    const isClose = isUrgent ? saved(effect) === saved(moves[0].effect) : shortfall <= AS_GOOD;
    const asGood = !order || (isClose && !isGrave);
    return {
      placement,
      shortfall,
      leadsTo: leadsTo.moves <= movesForeseen(sight) ? leadsTo : undefined,
      reason: reasonFor({
        sight,
        style,
        before: main,
        effect,
        leadsTo,
        everyMoveChokes: moves[0].effect.chokes
      }),
      plan: planOf(effect, leadsTo.field, style),
      form,
      links: linksAfter(effect),
      asGood,
      costs: asGood ? [] : costs
    };
  });
}
