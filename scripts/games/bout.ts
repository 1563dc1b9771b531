// A round between two searches at best speed, a move at a time. It skips the frames between, which makes it quick to learn from.
import { resolveChain } from '../../src/lib/engine/chain.ts';
import { EMPTY_FIELD, type Field } from '../../src/lib/engine/field.ts';
import { MAX_OJAMA_AT_ONCE, landOjama, landPair, spreadOjama } from '../../src/lib/engine/landing.ts';
import { isChoked } from '../../src/lib/engine/movement.ts';
import type { Placement } from '../../src/lib/engine/pair.ts';
import { scatteredRandom } from '../../src/lib/engine/random.ts';
import { MARGIN_TABLE, rateAt } from '../../src/lib/engine/scoring/ojama.ts';
import { ALL_CLEAR_POINTS } from '../../src/lib/engine/scoring/scoring.ts';
import { forBoth, otherSeat, type Both, type Seat } from '../../src/lib/engine/seat.ts';
import { SEED_COUNT, SEQUENCE_LENGTH, pairSequence } from '../../src/lib/engine/sequence.ts';
import { VISIBLE_PAIRS } from '../../src/lib/engine/supply.ts';
import { longestFall, placementFrames, splitFrames } from '../../src/lib/engine/timing.ts';
import { FRAMES_PER_SECOND } from '../../src/lib/game/scenes.ts';
import type { SideInView, Situation } from '../../src/lib/game/situation.ts';
import { EMPTY_TRAY, madeFinal, offset, waitingIn, type Tray } from '../../src/lib/game/tray.ts';
import { KERNEL_RULES } from '../../src/lib/search/kernel/limits.ts';

export type Chooser = (situation: Situation) => Placement;

export interface Bout {
  winner?: Seat;
  turns: { seat: Seat; frame: number; situation: Situation; placement: Placement }[];
}

interface Side {
  field: Field;
  moves: number;
  credit: number;
  allClear: boolean;
  tray: Tray;
  chain?: { links: number; ends: number };
}

const DROP_FRAMES = 40;
const LONGEST = 400 * FRAMES_PER_SECOND;

/** With `shown` above three, the players see more pairs than the game shows. */
export function playBout(seed: number, players: Both<Chooser>, shown: number = VISIBLE_PAIRS): Bout {
  const sequence = pairSequence(seed % SEED_COUNT);
  const random = scatteredRandom(seed);
  const sides = forBoth((): Side => ({
    field: EMPTY_FIELD,
    moves: 0,
    credit: 0,
    allClear: false,
    tray: EMPTY_TRAY
  }));
  const turns: Bout['turns'] = [];
  let frame = 0;
  const rate = (): number => rateAt(Math.floor(frame / FRAMES_PER_SECOND), MARGIN_TABLE);

  const inView = ({ field, moves, credit, allClear, tray, chain }: Side): SideInView => ({
    field,
    pairs: Array.from({ length: shown }, (_, nth) => sequence[(moves + nth) % SEQUENCE_LENGTH]),
    credit,
    allClear,
    tray,
    // A chain's ojama is in the trays from its start.
    running: chain && { links: chain.links, ojama: 0, frames: chain.ends - frame }
  });

  /** Yields the frames until the side next acts, and returns when it chokes. */
  function* play(seat: Seat): Generator<number> {
    const [own, other] = [sides[seat], sides[otherSeat(seat)]];
    while (!isChoked(own.field)) {
      const situation = { rate: rate(), own: inView(own), opponent: inView(other) };
      const placement = players[seat](situation);
      turns.push({ seat, frame, situation, placement });
      const { field, falls } = landPair(own.field, situation.own.pairs[0], placement);
      yield placementFrames(own.field, placement) + (falls.length ? splitFrames(longestFall(falls)) : 0);
      const chain = resolveChain(field, KERNEL_RULES);
      own.field = chain.field;
      own.moves++;
      if (chain.links.length) {
        const points = chain.score + own.credit + (own.allClear ? ALL_CLEAR_POINTS : 0);
        const ojama = Math.floor(points / rate());
        other.tray = { ...other.tray, coming: other.tray.coming + Math.max(0, ojama - waitingIn(own.tray)) };
        own.tray = offset(own.tray, ojama);
        own.credit = points % rate();
        own.allClear = chain.allClear;
        own.chain = { links: chain.links.length, ends: frame + chain.frames };
        yield chain.frames;
        own.chain = undefined;
        other.tray = madeFinal(other.tray);
      }
      const falling = Math.min(MAX_OJAMA_AT_ONCE, own.tray.final);
      if (!falling) continue;
      own.tray = offset(own.tray, falling);
      own.field = landOjama(own.field, spreadOjama(falling, random)).field;
      yield DROP_FRAMES;
    }
  }

  const games = forBoth(play);
  const due = [0, 0];
  while ((frame = Math.min(...due)) < LONGEST) {
    const seat = due.indexOf(frame) as Seat;
    const { done, value } = games[seat].next();
    if (done) return { winner: otherSeat(seat), turns };
    due[seat] += value;
  }
  return { turns };
}
