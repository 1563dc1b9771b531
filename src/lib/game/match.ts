import { EMPTY_FIELD } from '../engine/field.ts';
import { MAX_OJAMA_AT_ONCE, spreadOjama } from '../engine/landing.ts';
import type { Move, OjamaMove } from '../engine/move.ts';
import { MARGIN_START, MARGIN_TABLE, scaledRate } from '../engine/scoring/ojama.ts';
import { isChoked } from '../engine/movement.ts';
import { ojamaIn, type Deal } from '../engine/pair.ts';
import { startPosition, type Position, type Setup, type Turn } from '../engine/play.ts';
import { scatteredRandom } from '../engine/random.ts';
import { TSU_RULES } from '../engine/rules.ts';
import { SEATS, forBoth, otherSeat, type Both, type Seat } from '../engine/seat.ts';
import { DEFAULT_HANDLING, type Handling, type Input } from './input.ts';
import { beginMove, isBetweenPairs, newPlayer, nextPair, tickPlayer, type Player } from './player.ts';
import { GAME_TIMING, linkBegun } from './turn-scenes.ts';
import { FRAMES_PER_SECOND, type Timing } from './scenes.ts';
import { EMPTY_TRAY, madeFinal, offset, waitingIn, type Tray } from './tray.ts';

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
  /** How many of a drop came out of the tray. */
  taken?: number;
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

/** What moves the two players: their inputs in a live match, or their scripts in a replay. */
export interface Driver {
  /** One frame of a field. `rate` is the one that a chain set off now would use. */
  tick(seat: Seat, player: Player, rate: number): Player;
  /** What happens to a field between two pairs, if anything. `due` is what its tray would drop. */
  between(seat: Seat, due?: OjamaMove): Move | undefined;
}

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
function play(match: Match, seat: Seat, driver: Driver): { side: Contestant; sent: number } {
  const before = match.sides[seat];
  const side = withPlayer(before, driver.tick(seat, before.player, matchRate(match)), match.frame);
  const made = linkBegun(before.player.scenes, side.player.scenes)?.ojama;
  if (!made) return { side, sent: 0 };
  const sent = Math.max(0, made - waitingIn(side.tray));
  const events = [...side.events, { frame: match.frame, offset: made - sent, sent }];
  return { side: { ...side, tray: offset(side.tray, made), events }, sent };
}

/** The columns of a drop depend on the match's seed, and on how many pairs the side has placed. */
export const dropOf = (count: number, seed: number, { moves }: Position): OjamaMove =>
  spreadOjama(count, scatteredRandom(seed * 4096 + moves));

/** Final ojama falls once after each pair. */
function dropDue({ player, tray }: Contestant, seed: number): OjamaMove | undefined {
  if (!tray.final || !player.lastTurn?.pair) return undefined;
  return dropOf(Math.min(tray.final, MAX_OJAMA_AT_ONCE), seed, player.position);
}

/** Between two pairs, any ojama falls. Then the next pair appears, or the side chokes. */
function carryOn(side: Contestant, seat: Seat, { rules, frame }: Match, driver: Driver): Contestant {
  const { player, tray } = side;
  if (!isBetweenPairs(player)) return side;
  const move = driver.between(seat, dropDue(side, rules.seed));
  if (!move) return { ...side, player: nextPair(player) };
  const moved = withPlayer(side, beginMove(player, move), frame);
  if (move.kind !== 'ojama') return moved;
  const [count, fallen] = [ojamaIn(move), moved.player.lastTurn!.ojamaFall.falls.length];
  const taken = Math.min(count, tray.final);
  return {
    ...moved,
    tray: { ...tray, final: tray.final - taken },
    events: [...side.events, { frame, fallen, lost: count - fallen, taken }]
  };
}

/** One frame of a match, in which neither seat goes first. */
export function advance(match: Match, driver: Driver): Match {
  if (match.winner !== undefined) return match;
  const played = forBoth((seat) => play(match, seat, driver));
  const sides = forBoth((seat) => {
    const [{ side }, sender] = [played[seat], played[otherSeat(seat)]];
    const coming = sender.sent ? { ...side.tray, coming: side.tray.coming + sender.sent } : side.tray;
    const tray = isBetweenPairs(sender.side.player) ? madeFinal(coming) : coming;
    return carryOn({ ...side, tray }, seat, match, driver);
  });
  const choked = SEATS.filter(
    (seat) => sides[seat].player.over && isChoked(sides[seat].player.position.field)
  );
  const winner = choked.length === 2 ? 'draw' : choked.length ? otherSeat(choked[0]) : undefined;
  return { ...match, frame: match.frame + 1, sides, winner };
}

/** One frame of a live match: a pure function of its state and the two inputs. */
export const tickMatch = (match: Match, inputs: Both<Input>): Match =>
  advance(match, {
    tick: (seat, player, rate) => tickPlayer(player, inputs[seat], rate),
    between: (_, due) => due
  });

/** Lets frames go by in which no scene ends and no pair lands. */
export function skipFrames(match: Match, frames: number): Match {
  if (!frames) return match;
  const sides = forBoth((seat) => {
    const side = match.sides[seat];
    const { player } = side;
    return player.scenes.length
      ? { ...side, player: { ...player, sceneFrame: player.sceneFrame + frames } }
      : side;
  });
  return { ...match, frame: match.frame + frames, sides };
}

export const totalOf = (
  { events }: Contestant,
  part: Exclude<keyof OjamaEvent, 'frame'>,
  until: number = Infinity
): number => events.reduce((sum, event) => sum + (event.frame <= until ? (event[part] ?? 0) : 0), 0);
