// A round of the rival against itself, at best speed and on the match's own rules.
import { pairMove } from '../../../engine/move.ts';
import type { Placement } from '../../../engine/pair.ts';
import type { Random } from '../../../engine/random.ts';
import { rateOf } from '../../../engine/rules.ts';
import { MARGIN_START } from '../../../engine/scoring/ojama.ts';
import { SEATS, type Both, type Seat } from '../../../engine/seat.ts';
import { placementFrames } from '../../../engine/timing.ts';
import { advance, newMatch, skipFrames, type Driver } from '../../../game/match.ts';
import { LANDING_FRAMES, beginMove, tickScenes } from '../../../game/player.ts';
import { FRAMES_PER_SECOND } from '../../../game/scenes.ts';
import { situationOf } from '../../../game/situation.ts';
import { chapterOfRound } from '../../../match/rounds.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import type { RivalOptions } from '../../../search/rival/advise.ts';
import { firstChoice } from '../../../search/rival/first-choice.ts';
import type { Chapter } from '../../../study/study.ts';
import { TRAINING_RULES } from '../../rules.ts';

export interface GamePlan {
  /** The seed of its pairs. */
  seed: number;
  players: Both<RivalOptions>;
  /** It is broken off then, if nobody has won. */
  seconds: number;
}

export function rivalGame(kernel: Kernel, { seed, players, seconds }: GamePlan, random: Random): Chapter {
  let match = newMatch({ seed, colours: 4, startRate: rateOf(TRAINING_RULES), marginStart: MARGIN_START });
  const chosen: ({ placement: Placement; lands: number } | undefined)[] = [];

  function choose(seat: Seat): (typeof chosen)[Seat] {
    const situation = situationOf(match, seat);
    const placement = firstChoice(kernel, situation, players[seat], random);
    return {
      placement,
      lands: match.frame + placementFrames(situation.own.field, placement) - LANDING_FRAMES
    };
  }

  function lull(seat: Seat): number {
    const { scenes, sceneFrame } = match.sides[seat].player;
    const choice = chosen[seat];
    return Math.max(0, (choice ? choice.lands - match.frame : (scenes[0]?.frames ?? 0) - sceneFrame) - 1);
  }

  const driver: Driver = {
    tick(seat, player) {
      const choice = chosen[seat];
      if (!choice) return tickScenes(player);
      if (match.frame + 1 < choice.lands) return player;
      chosen[seat] = undefined;
      return beginMove(player, pairMove(choice.placement));
    },
    between: (_, due) => due
  };

  while (match.winner === undefined && match.frame < seconds * FRAMES_PER_SECOND) {
    for (const seat of SEATS) if (match.sides[seat].player.falling) chosen[seat] ??= choose(seat);
    match = skipFrames(match, Math.min(...SEATS.map(lull)));
    match = advance(match, driver);
  }
  const chapter = chapterOfRound(match, '', ['', '']);
  // Best speed needs no record of the time, which keeps a scenario's address short.
  return { ...chapter, tree: chapter.tree.map((node) => ({ ...node, frame: undefined })) };
}
