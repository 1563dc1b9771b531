import type { Field } from '../engine/field.ts';
import type { Turn } from '../engine/play.ts';
import type { Seat } from '../engine/seat.ts';
import { FRAMES_PER_SECOND } from '../game/scenes.ts';
import { Replay } from '../study/replay.ts';
import { isMatch, setupOf, type Chapter } from '../study/study.ts';
import { ROOT, lineThrough } from '../study/tree.ts';
import { timelineOf } from './timeline.ts';

export interface ReplayedMove {
  seat: Seat;
  kind: 'move' | 'ojama' | 'edit';
  /** When it landed. A solo move that was played with no clock has none. */
  seconds?: number;
  /** That side's, once any chain is over. */
  field: Field;
  links: number;
}

const replayed = (seat: Seat, { move, after, chain }: Turn, seconds?: number): ReplayedMove => ({
  seat,
  kind: move.kind === 'pair' ? 'move' : move.kind,
  ...(seconds !== undefined && { seconds }),
  field: after.field,
  links: chain.links.length
});

/** A chapter's main line, with both sides in the order of time. */
export function replayMainLine(chapter: Chapter): ReplayedMove[] {
  const line = lineThrough(chapter.tree, ROOT);
  if (isMatch(chapter))
    return timelineOf(chapter, line).moves.map(({ seat, turn, landed }) =>
      replayed(seat, turn, landed / FRAMES_PER_SECOND)
    );
  const replay = new Replay(setupOf(chapter));
  return line.map(({ id, move, frame }) => {
    const clock = move.kind === 'pair' ? move.timed?.seconds : undefined;
    return replayed(
      0,
      replay.turnAt(chapter.tree, id)!,
      frame === undefined ? clock : frame / FRAMES_PER_SECOND
    );
  });
}
