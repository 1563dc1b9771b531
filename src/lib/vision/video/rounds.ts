// Cuts what was read into rounds, and leaves out the menus, pauses and endings between their moves.
import { EMPTY_FIELD, isEmptyField, puyosIn, type Field } from '../../engine/field.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Witnessed } from './witness.ts';

/** One side's part of a round. Where a move's field is not the one that the last left, an edit is due. */
export interface Stint {
  start: Field;
  moves: Witnessed[];
  /** What the field came to show after its last move, with no move to explain it. */
  end?: Witnessed;
}

/** What lies between two moves of a side. */
interface Gap {
  left: Field;
  edits: Witnessed[];
  next?: Witnessed;
}

const LEAST_SECONDS_HELD = 1.5;
const FEW_PUYOS = 6;
const OPENING_SECONDS = 6;

/** Most of the puyos are where they were. */
function goesOn(from: Field, to: Field): boolean {
  const puyos = [...from.keys()].filter((index) => from[index] !== '.');
  return 2 * puyos.filter((index) => to[index] === from[index]).length > puyos.length;
}

const wasHeld = ({ seconds, until }: Witnessed): boolean => until - seconds >= LEAST_SECONDS_HELD;

/** A lone move on a field that came from nowhere is more likely a part of a menu or of a winner's dance. */
function isAdrift(step: Witnessed, { left, edits }: Gap, next?: Witnessed): boolean {
  const isOfDoubtedMoves = edits.every(({ cells }) => cells.length);
  if (isOfDoubtedMoves || goesOn(left, step.before) || (next && next.kind !== 'edit')) return false;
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

const isBreak = ({ left, next }: Gap): boolean => !isEmptyField(left) && !(next && goesOn(left, next.before));

/** The field was empty, and few pairs if any were missed since. */
const startsAfresh = ({ left, edits, next }: Gap): boolean =>
  puyosIn(next?.before ?? left) <= FEW_PUYOS &&
  (isEmptyField(left) || edits.some(({ after }) => isEmptyField(after)));

/** A round is over once every field starts afresh, or two fields are both cut to something else. */
function endsRound(gaps: readonly Gap[]): boolean {
  if (gaps.every((gap) => !gap.next || startsAfresh(gap)))
    return gaps.some((gap) => gap.next && isBreak(gap));
  return gaps.length > 1 && gaps.every((gap) => isBreak(gap) && puyosIn(gap.left) > FEW_PUYOS);
}

/** An opening whose first pairs were missed or doubted still starts on an empty field. */
function startAfter(gap: Gap): Field {
  const { edits, next, left } = gap;
  if (!next) return edits.findLast(wasHeld)?.after ?? left;
  const wasEmptied = startsAfresh(gap) && edits.some(({ after }) => isEmptyField(after));
  const opens = ({ before, cells, seconds }: Witnessed): boolean =>
    isEmptyField(before) && cells.length === 2 && next.seconds - seconds < OPENING_SECONDS;
  return wasEmptied || edits.some(opens) ? EMPTY_FIELD : next.before;
}

/** A beaten side's stack falls at once, so what buried it counts however briefly it showed. A lone pair may be in play. */
const hasLanded = ({ cells, after }: Witnessed): boolean => cells.length > (isChoked(after) ? 0 : 2);

function endIn({ left, edits }: Gap): Witnessed | undefined {
  const lost = edits.findIndex(({ after }) => !goesOn(left, after));
  return edits.slice(0, lost < 0 ? undefined : lost).findLast((edit) => wasHeld(edit) || hasLanded(edit));
}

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
    // A side that has yet to move in this round has had its break already.
    const open = gaps.map((gap, at) =>
      rounds.at(-1)?.[at].moves.length ? gap : { ...gap, left: EMPTY_FIELD }
    );
    if (!rounds.length || endsRound(open)) {
      close();
      rounds.push(gaps.map((gap) => ({ start: startAfter(gap), moves: [] })));
    }
    rounds.at(-1)![seat].moves.push(next);
    waiting[seat].shift();
  }
  close();
  return rounds;
}
