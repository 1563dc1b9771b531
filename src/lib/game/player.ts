import { pointsOf } from '../engine/chain.ts';
import { heightsOf, type Field } from '../engine/field.ts';
import type { Move } from '../engine/move.ts';
import { isChoked } from '../engine/movement.ts';
import { pairDue, playMove, type Position, type Setup, type Turn } from '../engine/play.ts';
import { NEW_PAIR, tickFalling, type Falling } from './falling.ts';
import { IDLE_HANDS, readHands, type Hands } from './hands.ts';
import type { Handling, Input } from './input.ts';
import { GAME_TIMING, linksToCome, turnScenes } from './turn-scenes.ts';
import type { Scene, Timing } from './scenes.ts';

/** The pause between a pair's lock and whatever follows. */
export const LANDING_FRAMES = 10;

/** One field in real time. A move is worked out when the pair locks; its scenes then only take time. */
export interface Player {
  setup: Setup;
  handling: Handling;
  timing: Timing;
  position: Position;
  hands: Hands;
  falling: Falling | null;
  /** The scene in view and those after it. */
  scenes: readonly Scene[];
  sceneFrame: number;
  lastTurn: Turn | null;
  /** Choked, or out of pairs. */
  over: boolean;
}

export function newPlayer(
  setup: Setup,
  position: Position,
  handling: Handling,
  timing: Timing = GAME_TIMING
): Player {
  const idle = { hands: IDLE_HANDS, falling: null, scenes: [], sceneFrame: 0, lastTurn: null, over: false };
  return nextPair({ setup, handling, timing, position, ...idle });
}

/** The last move has played out, and no pair has appeared yet. */
export const isBetweenPairs = (player: Player): boolean =>
  !player.over && !player.falling && !player.scenes.length;

export const fieldInView = ({ scenes, position }: Player): Field => scenes[0]?.field ?? position.field;

/** Without the links that have yet to pop. */
export const scoreInView = ({ scenes, position }: Player): number =>
  linksToCome(scenes).reduce((total, link) => total - pointsOf(link), position.score);

export function nextPair(player: Player): Player {
  const over = isChoked(player.position.field) || !pairDue(player.setup, player.position);
  return { ...player, over, falling: over ? null : NEW_PAIR };
}

export function beginMove(player: Player, move: Move): Player {
  const lastTurn = playMove(player.setup, player.position, move);
  const scenes = turnScenes(lastTurn, move.kind === 'ojama' ? 0 : LANDING_FRAMES, player.timing);
  return { ...player, falling: null, lastTurn, position: lastTurn.after, scenes, sceneFrame: 0 };
}

/** One frame. `rate` is the one that a chain set off now would use. */
export function tickPlayer(before: Player, input: Input, rate: number): Player {
  const player = { ...before, hands: readHands(before.hands, input, before.handling) };
  if (player.falling) {
    const falling = tickFalling(
      player.falling,
      heightsOf(player.position.field),
      player.hands,
      player.handling
    );
    if (!falling.locked) return { ...player, falling };
    const { column, direction } = falling.pose;
    return beginMove(player, {
      kind: 'pair',
      placement: { column, direction },
      timed: { drop: falling.drop, rate }
    });
  }
  return tickScenes(player);
}

/** One frame of a field that has no pair in the air. */
export function tickScenes(player: Player): Player {
  const sceneFrame = player.sceneFrame + 1;
  if (sceneFrame < player.scenes[0]?.frames) return { ...player, sceneFrame };
  return { ...player, scenes: player.scenes.slice(1), sceneFrame: 0 };
}
