// A solo game that ends as a rung's build does, with a clock.
import { EMPTY_FIELD } from '../../engine/field.ts';
import { startPosition, type Setup } from '../../engine/play.ts';
import type { Input } from '../../game/input.ts';
import { newPlayer } from '../../game/player.ts';
import { FRAMES_PER_SECOND } from '../../game/scenes.ts';
import { tick, type Solo } from '../../game/solo.ts';
import { TOP_RUNG, endingOf, type Ending } from '../ladder/ladder.ts';
import { TRAINING_RULES } from '../rules.ts';
import { inputsOf, type Run } from './run.ts';

export interface Sprint extends Solo {
  links: number;
  /** Known once the last pair locks. The clock stops at `frame`, as the chain starts to pop. */
  end?: { ending: Ending; frame: number };
}

export function newSprint(links: number, { seed, handling }: Run): Sprint {
  const setup: Setup = { field: EMPTY_FIELD, queue: [], deal: { seed, colours: 4 }, rules: TRAINING_RULES };
  return { links, frame: 0, player: newPlayer(setup, startPosition(setup), handling) };
}

/** In frames: its whole time if that is known, or else its time so far. */
export const timeOf = ({ frame, end }: Sprint): number => end?.frame ?? frame;

export const hundredths = (frames: number): number => Math.round((frames * 100) / FRAMES_PER_SECOND);

export const isPlayedOut = ({ end, player }: Sprint): boolean => Boolean(end) && !player.scenes.length;

export function tickSprint(before: Sprint, input: Input = {}): Sprint {
  if (isPlayedOut(before)) return before;
  const { frame, player } = tick(before, input);
  if (before.end) return { ...before, frame, player: { ...player, falling: null } };
  const hasLocked = player.lastTurn !== before.player.lastTurn;
  const ending =
    hasLocked && endingOf({ ...TOP_RUNG, links: before.links, pairs: Infinity }, player.lastTurn!);
  if (!ending) return { ...before, frame, player };
  const stop = player.scenes.reduce((sum, scene) => sum + (scene.link ? 0 : scene.frames), frame);
  return { ...before, frame, player, end: { ending, frame: stop } };
}

/** The sprint after the first `frames` of a run, or after all of it. */
export const replaySprint = (links: number, run: Run, frames?: number): Sprint =>
  inputsOf(run)
    .slice(0, frames)
    .reduce((sprint, input) => tickSprint(sprint, input), newSprint(links, run));
