// What is sure of a placement, on both fields. The intent only picks which facts are told: none rests on the rival's search.
import { resolveChain } from '../../engine/chain.ts';
import { landPair } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { FRAMES_PER_SECOND } from '../../game/scenes.ts';
import { rateAfter, turnedRound, type Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { distinctPlacements } from '../coach/placements.ts';
import { KERNEL_RULES } from '../kernel/limits.ts';
import { sharedKernel, type Kernel } from '../kernel/load-kernel.ts';
import { afterQuiet, attackBy, attacksOf } from '../race/attacks.ts';
import { ojamaOn, trayDue } from '../race/drops.ts';
import { standingLinks, threatOf, type Threat } from '../race/exchange.ts';
import { mostInView } from '../race/most-in-view.ts';
import type { PlannedAdvice } from './advise.ts';
import type { Intent } from './intents.ts';

export type RivalPlan = Pick<PlannedAdvice, 'placement' | 'intent' | 'line'>;

/** A field _holds_ the longest chain that up to three puyos of a colour would set off. */
export type TheirSide =
  /** The most ojama that their pairs in view make before the attack falls. It is less than the attack sends. */
  | { kind: 'outgunned'; most: number }
  /** A chain that their pairs in view are sure to fire. */
  | { kind: 'armed'; links: number; ojama: number }
  | { kind: 'running'; links: number; frames: number }
  | { kind: 'holding'; links: number };

/** Times and ojama hold at best speed, if nothing else is fired. */
export interface RivalReason {
  intent: Intent;
  /** The ojama that the side is due, with the running chain counted in. */
  due: number;
  /** The placement, or the drop that follows it, fills the cell where pairs appear. */
  chokes?: 'always' | 'sometimes';
  /** Every other placement always chokes too. */
  isLost: boolean;
  /** The chain that this placement fires, or else the one that its line is sure to. */
  threat?: Threat;
  /** That chain is the one which the intent is about, and not a pop on the way to it. */
  strikes: boolean;
  /** The ojama that this placement's pop takes off the field. */
  cleared: number;
  /** The ojama that falls straight after a placement that pops nothing. */
  falls: number;
  /** The links that the field then holds, for the worst and the best fall of the odd ojama. */
  holds: [number, number];
  theirs: TheirSide;
}

interface Outcome extends Pick<RivalReason, 'chokes' | 'cleared'> {
  pops: boolean;
  ends: ReturnType<typeof afterQuiet>;
}

const FIRING: Intent[] = ['harass', 'answer', 'fire', 'extend'];
/** Their last pair before a drop has landed this long after the attack, however they dawdle. */
const LAST_CHANCE = 30 * FRAMES_PER_SECOND;

function theirSide(kernel: Kernel, situation: Situation, threat?: Threat): TheirSide {
  const { opponent } = situation;
  const { running } = opponent;
  const theirView = turnedRound(situation);
  if (running) return { kind: 'running', links: running.links, frames: running.frames };
  if (threat?.attack.sent && !waitingIn(opponent.tray)) {
    const most = mostInView(kernel, opponent, rateAfter(situation, threat.attack.over[1] + LAST_CHANCE));
    if (most < threat.attack.sent) return { kind: 'outgunned', most };
  }
  const [main] = threat?.attack.sent ? attacksOf(kernel, theirView) : [];
  return main?.ojama
    ? { kind: 'armed', links: main.links, ojama: main.ojama }
    : { kind: 'holding', links: standingLinks(kernel, opponent.field) };
}

/** The placement's chain, and each way in which the field can stand as the next pair appears. */
function outcomeOf(situation: Situation, placement: Placement): Outcome {
  const { field, pairs } = situation.own;
  const landed = landPair(field, pairs[0], placement).field;
  const chain = resolveChain(landed, KERNEL_RULES);
  const pops = chain.links.length > 0;
  const ends =
    pops || isChoked(chain.field) ? [{ field: chain.field, fallen: 0 }] : afterQuiet(situation, placement);
  const choked = ends.filter((end) => isChoked(end.field)).length;
  const chokes = choked ? (choked === ends.length ? 'always' : 'sometimes') : undefined;
  return { pops, ends, chokes, cleared: ojamaOn(landed) - ojamaOn(chain.field) };
}

/** For any legal placement of the pair that `own` has in hand. A line that cannot be proved is left out. */
export function reasonOf(
  kernel: Kernel,
  situation: Situation,
  { placement, intent, line }: RivalPlan
): RivalReason {
  const { field, pairs } = situation.own;
  const { pops, ends, chokes, cleared } = outcomeOf(situation, placement);
  const isFatal = (other: Placement): boolean => outcomeOf(situation, other).chokes === 'always';
  const held = ends.map((end) => standingLinks(kernel, end.field));
  const fired = pops ? [placement] : FIRING.includes(intent) && line;
  const attack = fired && attackBy(situation, fired);
  const threat = attack ? threatOf(kernel, situation, { ...attack, kind: 'main' }) : undefined;
  return {
    intent,
    due: waitingIn(trayDue(situation)),
    chokes,
    isLost: chokes === 'always' && distinctPlacements(field, pairs[0]).every(isFatal),
    threat,
    strikes: !!attack && line?.length === attack.placements.length,
    cleared,
    falls: ends[0].fallen,
    holds: [Math.min(...held), Math.max(...held)],
    theirs: theirSide(kernel, situation, threat)
  };
}

export const explain = async ({
  situation,
  plan
}: {
  situation: Situation;
  plan: RivalPlan;
}): Promise<RivalReason> => reasonOf(await sharedKernel(), situation, plan);
