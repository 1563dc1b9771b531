import { playFor } from '../../src/lib/match/commands.ts';
import { withTask } from '../../src/lib/training/scenarios/scenario.ts';
import { at } from './boards.ts';
import { after, replayOf, setUp } from './set-matches.ts';

/** Red in column 1 fires three links, which make 14 ojama. */
const THREE = '.GB.../.RGB../.RGB../.RGB..';

/** The opponent has just fired three links. The player's second pair can answer in kind. */
export function answering(task = {}) {
  const start = setUp([
    { rows: THREE, queue: ['YY', 'YG', 'RR', 'BB', 'GG', 'YB'] },
    { rows: THREE, queue: ['RR', 'YG', 'YB', 'BB', 'GG', 'YB'] }
  ]);
  const fired = after(start, playFor(1, at('1u')));
  const state = after({ ...fired, cursor: { ...fired.cursor, frame: 0 } }, playFor(0, at('6u')));
  const from = replayOf(state).waitingSince[0];
  const objective = { kind: 'answer', left: 6, links: 0 };
  const solution = [at('6u'), at('1u')];
  return withTask(state.chapter, {
    kind: 'scenario',
    skill: 'answer',
    seat: 0,
    from,
    pairs: 2,
    objective,
    solution,
    ...task
  });
}
