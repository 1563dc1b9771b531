// Cuts what was read into rounds, and leaves out the menus, pauses and endings between their moves.
import { EMPTY_FIELD, isEmptyField, type Field } from '../../engine/field.ts';
import type { Witnessed } from './witness.ts';

/** One side's part of a round. Where a move's field is not the one that the last left, an edit is due. */
export interface Stint {
  start: Field;
  moves: Witnessed[];
  /** What the field came to show after its last move, with no move to explain it. */
  end?: Field;
}

/** What lies between two moves of a side. */
interface Gap {
  left: Field;
  edits: Witnessed[];
  next?: Witnessed;
}

const LEAST_SECONDS_HELD = 1.5;

/** Most of the puyos are where they were. */
function goesOn(from: Field, to: Field): boolean {
  const puyos = [...from.keys()].filter((index) => from[index] !== '.');
  return 2 * puyos.filter((index) => to[index] === from[index]).length > puyos.length;
}

const wasHeld = ({ seconds, until }: Witnessed): boolean => until - seconds >= LEAST_SECONDS_HELD;

/** A lone move on a field that came from nowhere is more likely a part of a menu or of a winner's dance. */
function isAdrift(step: Witnessed, { left, edits }: Gap, next?: Witnessed): boolean {
  if (!edits.length || goesOn(left, step.before) || (next && next.kind !== 'edit')) return false;
  return isEmptyField(step.before) || !wasHeld(edits.at(-1)!);
}

function gapsIn(steps: readonly Witnessed[]): Gap[] {
  const gaps: Gap[] = [{ left: EMPTY_FIELD, edits: [] }];
  for (const [at, step] of steps.entries()) {
    const gap = gaps.at(-1)!;
    if (step.kind === 'edit' || isAdrift(step, gap, steps[at + 1])) gap.edits.push(step);
    else {
      gap.next = step;
      gaps.push({ left: step.after, edits: [] });
    }
  }
  return gaps;
}

const emptied = ({ edits }: Gap): boolean => edits.some(({ after }) => isEmptyField(after));
const mayEndRound = ({ left, next }: Gap): boolean => !next || !goesOn(left, next.before);
const isBreak = (gap: Gap): boolean => gap.edits.length > 0 && !isEmptyField(gap.left) && mayEndRound(gap);

/** An opening whose first pairs were missed still starts on an empty field. */
function startAfter({ edits, next, left }: Gap): Field {
  const held = edits.findLast(wasHeld);
  const field = next?.before ?? held?.after ?? left;
  const wasEmpty = edits.some(({ before, seconds }) => isEmptyField(before) && seconds > LEAST_SECONDS_HELD);
  return wasEmpty && field.filter((cell) => cell !== '.').length <= 6 ? EMPTY_FIELD : field;
}

function endIn({ left, edits }: Gap): Field | undefined {
  const lost = edits.findIndex(({ after }) => !goesOn(left, after));
  return edits.slice(0, lost < 0 ? undefined : lost).findLast(wasHeld)?.after;
}

/**
 * A round ends where no field goes on from what it was. A single field must also have been empty, since nothing else
 * tells a new round from a chain that was missed.
 */
export function roundsOf(sides: readonly (readonly Witnessed[])[]): Stint[][] {
  const waiting = sides.map(gapsIn);
  const rounds: Stint[][] = [];
  const close = (): void => rounds.at(-1)?.forEach((stint, seat) => (stint.end = endIn(waiting[seat][0])));
  for (;;) {
    const gaps = waiting.map(([gap]) => gap);
    const times = gaps.map(({ next }) => next?.seconds ?? Infinity);
    const seat = times.indexOf(Math.min(...times));
    const { next } = gaps[seat];
    if (!next) break;
    // A side that has yet to move in this round has already had its break.
    const broke = gaps.some((gap, at) => isBreak(gap) && gap.next && rounds.at(-1)?.[at].moves.length);
    const isOver = broke && gaps[seat].edits.length > 0 && gaps.every(mayEndRound);
    if (!rounds.length || (isOver && (sides.length > 1 || emptied(gaps[0])))) {
      close();
      rounds.push(gaps.map((gap) => ({ start: startAfter(gap), moves: [] })));
    }
    rounds.at(-1)![seat].moves.push(next);
    waiting[seat].shift();
  }
  close();
  return rounds;
}
