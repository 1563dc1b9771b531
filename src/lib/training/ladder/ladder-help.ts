// The coach, aimed at one rung: it builds in the rung's style, and fires as soon as the chain is long enough.
import { poppedCells, resolveChain } from '../../engine/chain.ts';
import type { PlacedCell } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { outlookOf } from '../../search/account/outlook.ts';
import { missingFromLine, planOf } from '../../search/coach/plan.ts';
import { reasonFor, type Case, type Reason } from '../../search/account/reasons.ts';
import type { Sight } from '../../search/coach/sight.ts';
import type { SearchOptions } from '../../search/kernel/slices.ts';
import { weighPlacements, type Ranked } from '../../search/coach/suggest.ts';
import { SPENT_LINKS, type Rung } from './ladder.ts';
import { inTaughtNames } from './taught-names.ts';

/** What a chain of four puyos a link scores, by its length. */
const PLAIN_SCORES = [0, 40, 360, 1000, 2280, 4840, 8680, 13800, 20200, 27880, 36840, 47080, 58600];

export interface RungSight extends Sight {
  rung: Rung;
}

export interface LadderHelp {
  placement: Placement;
  reason: Reason;
  /** The puyos to add after this pair. */
  plan: PlacedCell[];
}

const winsInView = ({ rung, pairs }: RungSight, { leadsTo }: Ranked): boolean =>
  leadsTo.links >= rung.links && leadsTo.moves <= pairs.length;

/** The moves until a win that is in view. Other moves come after those, and last of all those that lose the build. */
function waitOf(sight: RungSight, move: Ranked): number {
  const { rung, field, pairs } = sight;
  const fired = resolveChain(landPair(field, pairs[0], move.placement).field, sight.rules);
  if (fired.links.length >= rung.links) return 1;
  if (fired.links.length >= SPENT_LINKS || isChoked(fired.field)) return pairs.length + 2;
  return winsInView(sight, move) ? move.leadsTo.moves : pairs.length + 1;
}

/** Every distinct placement, best first. */
export async function rankForRung(sight: RungSight, options: SearchOptions = {}): Promise<Ranked[]> {
  const { style, budget, links } = sight.rung;
  const target = PLAIN_SCORES[links];
  const ranked = await weighPlacements(sight.field, sight.pairs, { ...options, style, budget, target });
  return ranked
    .map((move) => ({ move, wait: waitOf(sight, move) }))
    .sort((a, b) => a.wait - b.wait)
    .map(({ move }) => move);
}

export async function explain(sight: RungSight, move: Ranked): Promise<LadderHelp> {
  const { placement, leadsTo } = move;
  const { style, links } = sight.rung;
  const outlook = await outlookOf(sight);
  const effect = outlook.effectOf(placement);
  const fired = effect.fired.links;
  if (fired.length >= links) {
    const reason: Reason = { kind: 'fires', links: fired.length, cells: poppedCells(fired[0]) };
    return { placement, reason, plan: [] };
  }
  if (winsInView(sight, move)) {
    const reason: Reason = { kind: 'readies', links: leadsTo.links, cells: [] };
    return { placement, reason, plan: missingFromLine(effect, leadsTo.field) };
  }
  const played: Case = {
    outlook,
    style,
    effect,
    // A chain that is too short for the rung is no reason for a move.
    leadsTo: { ...leadsTo, moves: Infinity },
    everyMoveChokes: effect.chokes
  };
  const inForm = reasonFor(played);
  // A form has four links, and a lower rung must not speak of a link that it does not ask for.
  const isBeyond = inForm.kind === 'fills' && inForm.link > links;
  const reason = isBeyond ? reasonFor({ ...played, style: 'natural' }) : inForm;
  return { placement, reason: inTaughtNames(sight.rung, reason), plan: planOf(effect, leadsTo.field, style) };
}

export async function rungHelp(sight: RungSight, options?: SearchOptions): Promise<LadderHelp> {
  const [best] = await rankForRung(sight, options);
  return explain(sight, best);
}
