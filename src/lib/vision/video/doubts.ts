// A doubtful place is a yellow question mark on a cell. As a mark, it is saved, shared and erased like any other.
import type { Mark } from '../../engine/mark.ts';
import type { Seat } from '../../engine/seat.ts';

export const doubtAt = (index: number, seat: Seat): Mark => ({
  kind: 'letter',
  letter: '?',
  ink: 'yellow',
  index,
  step: 0,
  ...(seat && { seat })
});

export const isDoubt = (mark: Mark): boolean =>
  mark.kind === 'letter' && mark.letter === '?' && mark.ink === 'yellow';

/** For a node, or for a chapter, whose own marks are those of its start. */
export const isDoubtful = ({ marks }: { marks?: readonly Mark[] }): boolean => marks?.some(isDoubt) ?? false;
