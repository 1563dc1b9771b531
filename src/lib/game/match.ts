import { EMPTY_FIELD } from '../engine/field.ts';
import { MAX_OJAMA_AT_ONCE, spreadOjama } from '../engine/landing.ts';
import { MARGIN_START, MARGIN_TABLE, scaledRate } from '../engine/scoring/ojama.ts';
import type { Deal } from '../engine/pair.ts';
import { startPosition, type Setup, type Turn } from '../engine/play.ts';
import { scatteredRandom } from '../engine/random.ts';
import { TSU_RULES } from '../engine/rules.ts';
import { DEFAULT_HANDLING, type Handling, type Input } from './input.ts';
import { beginMove, isBetweenPairs, newPlayer, nextPair, tickPlayer, type Player } from './player.ts';
import { FRAMES_PER_SECOND, GAME_TIMING, linkBegun, type Timing } from './scenes.ts';
import { EMPTY_TRAY, madeFinal, offset, waitingIn, type Tray } from './tray.ts';

export type Seat = 0 | 1;
export type Both<T> = readonly [T, T];

export interface MatchRules extends Pick<Deal, 'seed' | 'colours'> {
  startRate: number;
  /** The second at which the rate first falls. */
  marginStart: number;
}

/** A link's ojama, which is `offset` or `sent`; or a drop, which has `fallen` or is `lost` above the field. */
export interface OjamaEvent {
  frame: number;
  offset?: number;
  sent?: number;
  fallen?: number;
  lost?: number;
}

export interface Contestant {
  player: Player;
  tray: Tray;
  turns: readonly { frame: number; turn: Turn }[];
  events: readonly OjamaEvent[];
}

export interface Match {
  rules: MatchRules;
  frame: number;
  sides: Both<Contestant>;
  winner?: Seat | 'draw';
}

export const SEATS: Both<Seat> = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat ? 0 : 1);
const forBoth = <T>(make: (seat: Seat) => T): Both<T> => [make(0), make(1)];

/** A match is always Tsu, at a rate of its own. */
export function newMatch(
  rules: MatchRules,
  handling: Both<Handling> = [DEFAULT_HANDLING, DEFAULT_HANDLING],
  timing: Timing = GAME_TIMING
): Match {
  const { seed, colours, startRate } = rules;
  const setup: Setup = {
    field: EMPTY_FIELD,
    queue: [],
    deal: { seed, colours },
    rules: { ...TSU_RULES, rate: startRate }
  };
  const sides = forBoth((seat) => ({
    player: newPlayer(setup, startPosition(setup), handling[seat], timing),
    tray: EMPTY_TRAY,
    turns: [],
    events: []
  }));
  return { rules, frame: 0, sides };
}

export function matchRate({ rules, frame }: Pick<Match, 'rules' | 'frame'>): number {
  return scaledRate(
    rules.startRate,
    frame / FRAMES_PER_SECOND - rules.marginStart + MARGIN_START,
    MARGIN_TABLE
  );
}

function withPlayer(side: Contestant, player: Player, frame: number): Contestant {
  const moved = player.lastTurn !== side.player.lastTurn;
  return { ...side, player, turns: moved ? [...side.turns, { frame, turn: player.lastTurn! }] : side.turns };
}

/** One frame of a field. A link makes its ojama as it starts to pop; `sent` is what is left after the offset. */
function play(before: Contestant, input: Input, match: Match): { side: Contestant; sent: number } {
  const side = withPlayer(before, tickPlayer(before.player, input, matchRate(match)), match.frame);
  const made = linkBegun(before.player.scenes, side.player.scenes)?.ojama;
  if (!made) return { side, sent: 0 };
  const sent = Math.max(0, made - waitingIn(side.tray));
  const events = [...side.events, { frame: match.frame, offset: made - sent, sent }];
  return { side: { ...side, tray: offset(side.tray, made), events }, sent };
}

/** Between two pairs, final ojama falls once. Then the next pair appears, or the side chokes. */
function carryOn(side: Contestant, { rules, frame }: Match): Contestant {
  const { player, tray } = side;
  if (!isBetweenPairs(player)) return side;
  if (!tray.final || !player.lastTurn?.pair) return { ...side, player: nextPair(player) };
  const count = Math.min(tray.final, MAX_OJAMA_AT_ONCE);
  const dropped = beginMove(
    player,
    spreadOjama(count, scatteredRandom(rules.seed * 4096 + player.position.moves))
  );
  const fallen = dropped.lastTurn!.ojamaFall.falls.length;
  return {
    ...withPlayer(side, dropped, frame),
    tray: { ...tray, final: tray.final - count },
    events: [...side.events, { frame, fallen, lost: count - fallen }]
  };
}

/** One frame of a match: a pure function, in which neither seat goes first. */
export function tickMatch(match: Match, inputs: Both<Input>): Match {
  if (match.winner !== undefined) return match;
  const played = forBoth((seat) => play(match.sides[seat], inputs[seat], match));
  const sides = forBoth((seat) => {
    const [{ side }, sender] = [played[seat], played[otherSeat(seat)]];
    const tray = sender.sent ? { ...side.tray, coming: side.tray.coming + sender.sent } : side.tray;
    return carryOn({ ...side, tray: isBetweenPairs(sender.side.player) ? madeFinal(tray) : tray }, match);
  });
  const choked = SEATS.filter((seat) => sides[seat].player.over);
  const winner = choked.length === 2 ? 'draw' : choked.length ? otherSeat(choked[0]) : undefined;
  return { ...match, frame: match.frame + 1, sides, winner };
}

export const totalOf = (
  { events }: Contestant,
  part: Exclude<keyof OjamaEvent, 'frame'>,
  until: number = Infinity
): number => events.reduce((sum, event) => sum + (event.frame <= until ? (event[part] ?? 0) : 0), 0);
