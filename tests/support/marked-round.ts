import { indexAt } from '../../src/lib/engine/field.ts';
import { playFor } from '../../src/lib/match/commands.ts';
import { chapterOfRound } from '../../src/lib/match/rounds.ts';
import { START_VIEW } from '../../src/lib/study/view.ts';
import { liveRound } from './rounds.ts';

export const LIVE = liveRound({ seed: 7, colours: 3, startRate: 20, marginStart: 96 });
export const RING = { kind: 'ring', index: indexAt(6, 5), ink: 'red', step: 0, seat: 1 };

/** That round, with a ring on the second field at the start, a note on every drop of ojama, and one other line. */
export function markedRound() {
  const round = chapterOfRound(LIVE.at(-1), 'Round 1', ['Amy', 'Bo']);
  const tree = round.tree.map((node) =>
    node.move.kind === 'ojama' ? { ...node, note: `Drop ${node.id}.` } : node
  );
  const marked = { ...round, tree, note: 'Watch [6,1].', marks: [RING] };
  return playFor(1, { column: 6, direction: 'down' })(marked, { ...START_VIEW, frame: 300 }).chapter;
}
