import type { PlacedCell } from '../../engine/field.ts';
import { POP_SIZE } from '../../engine/groups.ts';
import { costsOf, type Cost } from '../account/costs.ts';
import { WORTH_FIRING, effectOf, linksAfter, type Effect } from '../account/effect.ts';
import { harmOf } from '../account/harm.ts';
import { outlookOf, type Outlook } from '../account/outlook.ts';
import { reasonFor, type Reason } from '../account/reasons.ts';
import { SearchError } from '../kernel/limits.ts';
import { formStateOf, planOf, type FormState } from './plan.ts';
import { AS_GOOD } from './rank.ts';
import { movesForeseen, type Sight } from './sight.ts';
import { weighPlacements, type Ranked, type CoachOptions } from './suggest.ts';

export interface Hint extends Pick<Ranked, 'placement' | 'shortfall'> {
  /** Left out where the queue ends, or ojama falls, before the line does. */
  leadsTo?: Ranked['leadsTo'];
  reason: Reason;
  plan: PlacedCell[];
  /** The style's form, before the move. */
  form?: FormState;
  /** The longest chain that it fires, or leaves for a trigger alone to fire. */
  links: number;
  asGood: boolean;
  /** Against the first choice. A move that is as good has only the harm that it does, if any. */
  costs: Cost[];
}

/** Whether the next ojama costs the search's first choice a chain that another placement fires or keeps. */
function ojamaBuries(sight: Sight, [first, ...others]: Effect[]): boolean {
  if (!first || sight.ojama?.after !== 1) return false;
  const kept = linksAfter(first);
  const unburied = linksAfter(effectOf({ ...sight, ojama: undefined }, first.placement));
  return kept < unburied && others.some((other) => linksAfter(other) >= Math.max(WORTH_FIRING, kept + 1));
}

export interface Choice extends Ranked {
  effect: Effect;
  /** The search cannot tell it from the first. */
  isClose: boolean;
}

/** Every placement of the pair in hand, in the order of the hints. */
export async function choicesOf(outlook: Outlook, options: CoachOptions): Promise<Choice[]> {
  const { sight } = outlook;
  if (sight.rules.popSize !== POP_SIZE) throw new SearchError('popSize');
  // The search knows nothing of queued ojama, so a choke or a burial that it brings is only seen here.
  const moves = (await weighPlacements(sight.field, sight.pairs, options)).map((ranked) => ({
    ...ranked,
    effect: outlook.effectOf(ranked.placement)
  }));
  const isUrgent = ojamaBuries(
    sight,
    moves.map(({ effect }) => effect)
  );
  const saved = (effect: Effect): number => (isUrgent ? linksAfter(effect) : 0);
  moves.sort(
    (a, b) => Number(a.effect.chokes) - Number(b.effect.chokes) || saved(b.effect) - saved(a.effect)
  );
  return moves.map((move) => ({
    ...move,
    isClose: isUrgent ? saved(move.effect) === saved(moves[0].effect) : move.shortfall <= AS_GOOD
  }));
}

/** Every placement of the pair in hand, best first. */
export async function hints(seen: Sight, options: CoachOptions): Promise<Hint[]> {
  const outlook = await outlookOf(seen);
  const { sight } = outlook;
  const { style = 'free' } = options;
  const choices = await choicesOf(outlook, options);
  const form = formStateOf(sight.field, style);
  return choices.map(({ placement, leadsTo, shortfall, effect, isClose }, order) => {
    const best = choices[0].effect;
    const harm = harmOf(outlook, effect);
    const costs = order ? costsOf(outlook, style, effect, best) : [];
    const isForced =
      (harm?.kind === 'spoilt' || harm?.kind === 'chokes') && harm.kind === harmOf(outlook, best)?.kind;
    const asGood =
      !order || (isClose && (!harm || isForced) && !costs.some(({ kind }) => kind === 'brokeForm'));
    return {
      placement,
      shortfall,
      leadsTo: leadsTo.moves <= movesForeseen(sight) ? leadsTo : undefined,
      reason: reasonFor({ outlook, style, effect, leadsTo, everyMoveChokes: best.chokes }),
      plan: planOf(effect, leadsTo.field, style),
      form,
      links: linksAfter(effect),
      asGood,
      costs: !asGood ? costs : harm && harm.kind !== 'chokes' ? [harm] : []
    };
  });
}
