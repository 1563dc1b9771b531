// Runs a match whose players follow scripts, on the same rules as a live one. Frames in which nothing happens are skipped.
import { sameField, type Field } from '../engine/field.ts';
import { placementIn, type Move, type PairMove } from '../engine/move.ts';
import { isLegal } from '../engine/movement.ts';
import { ojamaIn } from '../engine/pair.ts';
import { startPosition } from '../engine/play.ts';
import { MARGIN_START } from '../engine/scoring/ojama.ts';
import { rateOf } from '../engine/rules.ts';
import { SEATS, forBoth, type Both, type Seat } from '../engine/seat.ts';
import { placementFrames } from '../engine/timing.ts';
import { DEFAULT_HANDLING } from '../game/input.ts';
import { advance, skipFrames, type Driver, type Match } from '../game/match.ts';
import { LANDING_FRAMES, beginMove, newPlayer, tickScenes, type Player } from '../game/player.ts';
import { framesOfScenes } from '../game/turn-scenes.ts';
import { setupOf, type Chapter } from '../study/study.ts';
import type { MoveNode } from '../study/tree.ts';
import type { TimedMove, Timeline } from './timeline.ts';

/** A move that a side is to make. With `earlier`, it is one of another line, and is made as it was made there. */
export interface Cue {
  node: MoveNode;
  earlier?: TimedMove;
}

function startOf(chapter: Chapter, scripts: Both<readonly Cue[]>): Match {
  const { sides, rules, marginStart = MARGIN_START } = chapter;
  const { seed = 0, colours = 4 } = sides[0].deal ?? {};
  return {
    rules: { seed, colours, startRate: rateOf(rules), marginStart },
    frame: 0,
    sides: forBoth((seat) => {
      const setup = setupOf(chapter, seat);
      const player = newPlayer(setup, startPosition(setup), DEFAULT_HANDLING);
      const waits = scripts[seat].length > 0 && scripts[seat][0].node.move.kind !== 'pair';
      return {
        player: waits ? { ...player, falling: null, over: false } : player,
        tray: { final: sides[seat]!.tray ?? 0, coming: 0 },
        turns: [],
        events: []
      };
    })
  };
}

/** A recorded move takes as long as it took. Any other is made at best speed. */
function landingOf({ node, earlier }: Cue, appeared: number, field: Field): number {
  if (node.frame === undefined) return appeared + placementFrames(field, placementIn(node)) - LANDING_FRAMES;
  return earlier ? appeared + earlier.landed - earlier.appeared : Math.max(appeared + 1, node.frame);
}

/** A move that was never legal, as a video's may not be, still stands on the field that it was made on. */
const canBePlayed = ({ node, earlier }: Cue, field: Field): boolean =>
  !earlier || sameField(field, earlier.before) || isLegal(field, placementIn(node));

const framesLeft = ({ scenes, sceneFrame }: Player): number => framesOfScenes(scenes) - sceneFrame;

/**
 * After the instant `fork`, the trays decide where ojama falls, and a side stops at a move that it can no longer make. The
 * nodes of the result then have the times and rates that now hold, and those of new drops have the id 0.
 */
export function playScripts(
  chapter: Chapter,
  scripts: Both<readonly Cue[]>,
  fork: number = Infinity
): Timeline {
  const cues = scripts.map((script) => script.toReversed());
  const since: [number, number] = [0, 0];
  const moves: TimedMove[] = [];
  const begun: (MoveNode | undefined)[] = [];
  let match = startOf(chapter, scripts);
  const changes = [match];

  function landing(seat: Seat): number {
    const cue = cues[seat].at(-1);
    const { field } = match.sides[seat].player.position;
    return cue && canBePlayed(cue, field) ? landingOf(cue, since[seat], field) : Infinity;
  }

  /** How many frames go by before anything happens to a side. */
  function lull(seat: Seat): number {
    const { falling, scenes, sceneFrame, over } = match.sides[seat].player;
    if (falling) return landing(seat) - match.frame - 1;
    return over ? Infinity : Math.max(0, (scenes[0]?.frames ?? 0) - sceneFrame - 1);
  }

  const driver: Driver = {
    tick(seat, player, rate) {
      if (!player.falling) return tickScenes(player);
      const now = match.frame + 1;
      if (now < landing(seat)) return player;
      const { node } = cues[seat].pop()!;
      const move = node.move as PairMove;
      const timed = { drop: 0, rate, ...move.timed, ...(now > fork && { rate }) };
      const retimed = { ...node, move: move.timed ? { ...move, timed } : move };
      begun[seat] = now <= fork ? node : node.frame === undefined ? retimed : { ...retimed, frame: now };
      return beginMove(player, { ...move, timed });
    },
    between(seat, due): Move | undefined {
      const next = cues[seat].at(-1);
      const isDrop = next?.node.move.kind === 'ojama' && !next.earlier?.given;
      const written = next && next.node.move.kind !== 'pair' ? next.node : undefined;
      if (match.frame >= fork && (due || isDrop)) {
        if (isDrop) cues[seat].pop();
        if (!due) return driver.between(seat, due);
        const isSame = isDrop && written?.move.kind === 'ojama' && ojamaIn(written.move) === ojamaIn(due);
        begun[seat] = isSame ? written : { id: 0, parent: 0, move: due, note: '', ...(seat && { seat }) };
      } else begun[seat] = written && cues[seat].pop()!.node;
      return begun[seat]?.move;
    }
  };

  while (match.winner === undefined) {
    const choked = match.frame === 0 && SEATS.some((seat) => match.sides[seat].player.over);
    const frames = choked ? 0 : Math.min(...SEATS.map(lull));
    if (frames === Infinity) break;
    const before = (match = skipFrames(match, frames));
    changes.push((match = advance(match, driver)));
    for (const seat of SEATS) {
      const [was, is] = [before.sides[seat], match.sides[seat]];
      if (is.player.falling && !was.player.falling) since[seat] = match.frame;
      if (is.turns.length === was.turns.length) continue;
      const turn = is.player.lastTurn!;
      moves.push({
        node: begun[seat]!,
        seat,
        appeared: turn.pair ? since[seat] : match.frame,
        landed: match.frame,
        ended: match.frame + Math.max(1, framesLeft(is.player)),
        before: was.player.position.field,
        turn,
        given: turn.move.kind === 'ojama' && !is.events.at(-1)!.taken
      });
    }
  }
  return { moves, changes, waitingSince: since };
}
