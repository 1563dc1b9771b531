import type { Field } from '../engine/field.ts';
import type { Pair } from '../engine/pair.ts';
import { ALL_CLEAR_POINTS } from '../engine/scoring/scoring.ts';
import { otherSeat, type Seat } from '../engine/seat.ts';
import { VISIBLE_PAIRS, pairsFrom } from '../engine/supply.ts';
import { matchRate, type Match } from './match.ts';
import { linksToCome } from './scenes.ts';
import type { Tray } from './tray.ts';

/** What is on the screen when a pair appears, and what can be read from it. A computer is told nothing else. */
export interface MatchSight {
  field: Field;
  pairs: Pair[];
  rate: number;
  /** Points that the next chain starts with. */
  credit: number;
  tray: Tray;
  /** `field` is the opponent's once the running chain is over, which takes `frames` more and makes `ojama` more. */
  opponent: { field: Field; tray: Tray; ojama: number; frames: number };
}

export function sightOf(match: Match, seat: Seat): MatchSight {
  const [{ player, tray }, other] = [match.sides[seat], match.sides[otherSeat(seat)]];
  const { field, next, carried, allClearHeld } = player.position;
  const { scenes, sceneFrame, position } = other.player;
  return {
    field,
    pairs: pairsFrom(player.setup, next, VISIBLE_PAIRS),
    rate: matchRate(match),
    credit: carried + (allClearHeld ? ALL_CLEAR_POINTS : 0),
    tray,
    opponent: {
      field: position.field,
      tray: other.tray,
      ojama: linksToCome(scenes).reduce((sum, link) => sum + link.ojama, 0),
      frames: scenes.reduce((sum, scene) => sum + scene.frames, -sceneFrame)
    }
  };
}
