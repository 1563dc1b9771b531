import { DEFAULT_HANDLING } from '../../src/lib/game/input.ts';
import { steer } from '../../src/lib/game/steering.ts';
import { withInput } from '../../src/lib/training/sprint/run.ts';
import { newSprint, tickSprint } from '../../src/lib/training/sprint/sprint.ts';
import { at } from './boards.ts';

/** These fire a 3-chain on the pairs of seed 1. */
export const THREE_CHAIN = '2r 3d 3u 1u 1r 2u 3l 3u 3l 4u';

export const emptyRun = (seed = 1) => ({ seed, handling: DEFAULT_HANDLING, inputs: '' });

/** A run that takes each pair to its place by the fewest presses, `reaction` frames after it appears. */
export function steeredRun(placements = THREE_CHAIN, { reaction = 0, links = 3, seed = 1 } = {}) {
  const wishes = placements.split(' ').map(at);
  let run = emptyRun(seed);
  let sprint = newSprint(links, run);
  for (let age = 0; !sprint.end && wishes[sprint.player.position.moves];) {
    const { player } = sprint;
    const input = steer(player, [wishes[player.position.moves]], age, { reaction, press: 2, softDrop: true });
    [run, sprint] = [withInput(run, input), tickSprint(sprint, input)];
    age = player.falling ? age + 1 : 0;
  }
  return run;
}
