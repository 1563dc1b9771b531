// What the two players can see of a match at one instant. A search is told nothing else.
import type { Field } from '../engine/field.ts';
import type { Pair } from '../engine/pair.ts';
import { MARGIN_START, MARGIN_TABLE } from '../engine/scoring/ojama.ts';
import { otherSeat, type Seat } from '../engine/seat.ts';
import { VISIBLE_PAIRS, pairsFrom } from '../engine/supply.ts';
import { matchRate, type Contestant, type Match } from './match.ts';
import { FRAMES_PER_SECOND } from './scenes.ts';
import type { Tray } from './tray.ts';

/** A link's ojama, and in how many frames it is made. */
export interface Pop {
  frames: number;
  ojama: number;
}

export interface RunningChain {
  /** Its whole length. */
  links: number;
  /** The ojama and the frames that are still to come. */
  ojama: number;
  frames: number;
  /** The ojama that it has made so far. */
  made?: number;
  /** The links that are still to come. */
  pops?: Pop[];
}

export interface SideInView {
  /** Once its running chain is over. */
  field: Field;
  /** The one in hand, or about to appear, and up to two more. */
  pairs: Pair[];
  /** Points carried to its next chain. */
  credit: number;
  /** It holds an all clear, which `credit` leaves out. */
  allClear: boolean;
  tray: Tray;
  running?: RunningChain;
  /** A pair that pops nothing, or a drop of ojama, is still coming to rest. */
  settling?: { what: 'pair' | 'ojama'; frames: number };
}

export interface Situation {
  rate: number;
  /** The steps of margin time that are still to come, and in how many frames. */
  laterRates?: { frames: number; rate: number }[];
  own: SideInView;
  opponent: SideInView;
}

function sideInView({ player, tray }: Contestant): SideInView {
  const { setup, position, scenes, sceneFrame, falling, lastTurn } = player;
  const side: SideInView = {
    field: position.field,
    // Between two pairs, only the two in NEXT are on the screen.
    pairs: pairsFrom(setup, position.next, falling ? VISIBLE_PAIRS : VISIBLE_PAIRS - 1),
    credit: position.carried,
    allClear: position.allClearHeld,
    tray
  };
  if (falling || !lastTurn) return side;
  const pops: Pop[] = [];
  let frames = -sceneFrame;
  for (const [nth, scene] of scenes.entries()) {
    if (nth && scene.popping) pops.push({ frames, ojama: scene.link!.ojama });
    frames += scene.frames;
  }
  const { chain, pair } = lastTurn;
  const links = chain.links.length;
  // Ojama that is all lost above the field still takes a frame.
  if (!links) return { ...side, settling: { what: pair ? 'pair' : 'ojama', frames: Math.max(1, frames) } };
  const ojama = pops.reduce((sum, pop) => sum + pop.ojama, 0);
  return { ...side, running: { links, ojama, frames, made: chain.ojama - ojama, pops } };
}

export function situationOf(match: Match, seat: Seat): Situation {
  const { rules, sides } = match;
  const steps = MARGIN_TABLE.slice(1).map(
    ({ from }) => (from - MARGIN_START + rules.marginStart) * FRAMES_PER_SECOND
  );
  return {
    rate: matchRate(match),
    laterRates: steps
      .filter((frame) => frame > match.frame)
      .map((frame) => ({ frames: frame - match.frame, rate: matchRate({ rules, frame }) })),
    own: sideInView(sides[seat]),
    opponent: sideInView(sides[otherSeat(seat)])
  };
}

/** The same instant, as the opponent sees it. */
export const turnedRound = (situation: Situation): Situation => ({
  ...situation,
  own: situation.opponent,
  opponent: situation.own
});

/** The rate of a pair that lands this many frames from now. */
export const rateAfter = ({ rate, laterRates = [] }: Situation, frames: number): number =>
  laterRates.findLast((step) => step.frames < frames)?.rate ?? rate;
