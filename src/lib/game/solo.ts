import { marginTableOf, rateAt, scaledRate } from '../engine/scoring/ojama.ts';
import type { Rules } from '../engine/rules.ts';
import type { Input } from './input.ts';
import { isBetweenPairs, nextPair, tickPlayer, type Player } from './player.ts';
import { FRAMES_PER_SECOND } from './scenes.ts';

export interface Solo {
  frame: number;
  player: Player;
}

/** Margin time, on a clock that starts at the rules' match time, or from the rules' own rate. */
export function soloRate(rules: Rules, seconds: number): number {
  const table = marginTableOf(rules.scoring);
  if (rules.matchSeconds !== null) return rateAt(rules.matchSeconds + seconds, table);
  return scaledRate(rules.rate, seconds, table);
}

/** One frame of a solo game: a pure function, so the same inputs give the same game on any display. */
export function tick(state: Solo, input: Input): Solo {
  if (state.player.over) return state;
  const rate = soloRate(state.player.setup.rules, state.frame / FRAMES_PER_SECOND);
  const player = tickPlayer(state.player, input, rate);
  return { frame: state.frame + 1, player: isBetweenPairs(player) ? nextPair(player) : player };
}
