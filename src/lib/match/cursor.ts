import type { MoveNode } from '../study/tree.ts';
import type { Cursor } from '../study/view.ts';
import { cursorOn } from './commands.ts';
import { endOf, moveAt, type Timeline } from './timeline.ts';

/** Where the cursor is at an instant of a line. */
export function cursorAt(line: readonly MoveNode[], timeline: Timeline, instant: number): Cursor {
  const frame = Math.min(instant, endOf(timeline).frame);
  const landed = moveAt(timeline, frame);
  return cursorOn(line, landed ? line.indexOf(landed.node) : -1, frame);
}

/** A cursor with no instant of its own is where its move lands. */
export const instantOf = ({ moves }: Timeline, cursor: Cursor): number =>
  cursor.frame ?? moves.find(({ node }) => node.id === cursor.node)?.landed ?? 0;
