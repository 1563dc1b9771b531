// Writes a round as a chapter. Every move is played by the engine, and an edit makes up for whatever they leave unexplained.
import {
  COLUMNS,
  VISIBLE_ROWS,
  columnOf,
  differences,
  heightOf,
  isEmptyField,
  rowOf
} from '../../engine/field.ts';
import type { Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { pairMove, type Move } from '../../engine/move.ts';
import { SPAWN, isChoked, legalPlacements } from '../../engine/movement.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { playMove, startPosition, type Setup } from '../../engine/play.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seat.ts';
import { MAX_QUEUE, makeChapter, type Chapter, type Side } from '../../study/study.ts';
import type { MoveNode } from '../../study/tree.ts';
import { doubtAt } from './doubts.ts';
import type { Stint } from './rounds.ts';
import { UNSEEN } from './steps.ts';
import type { Witnessed } from './witness.ts';

const FRAMES_PER_SECOND = 60;
/** A round's clock starts about this long before its first pair lands. */
const LEAD_SECONDS = 1;

interface Entry {
  node: Omit<MoveNode, 'id' | 'parent'>;
  /** About the frame at which it happens. */
  order: number;
}

const coloursIn = ({ cells }: Witnessed): string =>
  cells
    .map(({ cell }) => cell)
    .sort()
    .join('');
const isWhole = ({ cells }: Witnessed): boolean => cells.every(({ cell }) => cell !== UNSEEN);
const inView = (field: Field, known: Field): Field =>
  field.map((cell, index) => (cell === UNSEEN ? (known[index] ?? '.') : cell));

const isOverLimit = (index: number): boolean => columnOf(index) === SPAWN.column && rowOf(index) >= SPAWN.row;

/** A side's pairs from the first of the round, as far as none can have been missed. */
function dealtTo({ start, moves }: Stint): Witnessed[] {
  const lost = moves.findIndex(({ before }, at) => {
    const left = moves[at - 1]?.after ?? start;
    return differences(left, before).some(({ index }) => left[index] !== UNSEEN);
  });
  return isEmptyField(start)
    ? moves.slice(0, lost < 0 ? undefined : lost).filter(({ kind }) => kind === 'pair')
    : [];
}

/** Both sides get the same pairs, so the other's tells the colour of a half in row 13, if it has only one place there. */
function completed(move: Witnessed, twin?: Witnessed): Witnessed {
  if (isWhole(move) || !twin || !isWhole(twin)) return move;
  const seen = move.cells.find(({ cell }) => cell !== UNSEEN)!;
  const beside = [-1, 1]
    .map((way) => columnOf(seen.index) + way)
    .filter((column) => column >= 1 && column <= COLUMNS);
  const tall = beside.filter((column) => heightOf(move.before, column) >= VISIBLE_ROWS);
  const same = twin.cells.findIndex(({ cell }) => cell === seen.cell);
  if (same < 0 || tall.length + Number(rowOf(seen.index) === VISIBLE_ROWS) > 1) return move;
  const { cell } = twin.cells[1 - same];
  return { ...move, cells: move.cells.map((half) => (half === seen ? half : { ...half, cell })) };
}

/** A field does not show which half was the axis. The order of the letters decides, so that both sides agree. */
function placementOf(move: Witnessed, field: Field): { pair: Pair; placement: Placement } | undefined {
  const [first, second] = coloursIn(move);
  for (const pair of [first + second, second + first] as Pair[])
    for (const placement of legalPlacements(field)) {
      const { halves } = landPair(field, pair, placement);
      const lands = move.cells.every(({ index, cell }) =>
        halves.some((half) => half.index === index && half.cell === cell)
      );
      if (lands) return { pair, placement };
    }
  return undefined;
}

function writeSide(
  stint: Stint,
  other: Stint | undefined,
  seat: Seat,
  zero: number,
  isOffGrid: boolean
): { side: Side; entries: Entry[] } {
  const queue: Pair[] = [];
  const setup: Setup = { field: inView(stint.start, []), queue, rules: DEFAULT_RULES };
  const entries: Entry[] = [];
  let position = startPosition(setup);
  let free = 0;

  function play(move: Move, doubtful: readonly number[], seconds: number): void {
    const frame = Math.round((seconds - zero) * FRAMES_PER_SECOND);
    const { after, chain } = playMove(setup, position, move);
    // In a match, only a pair keeps to its time. The rest follow as soon as they can.
    const isTimed = move.kind === 'pair' || !other;
    const order = isTimed ? Math.max(free, frame) : free;
    const node = {
      move,
      note: '',
      ...(doubtful.length && { marks: doubtful.map((index) => doubtAt(index, seat)) }),
      ...(seat && { seat }),
      // An edit's time still says where in the video to check it.
      ...((isTimed || move.kind === 'edit') && { frame })
    };
    entries.push({ node, order });
    [position, free] = [after, order + chain.frames + 1];
  }
  function editTo(field: Field, seconds: number): void {
    const cells = differences(position.field, inView(field, position.field));
    if (cells.length)
      play(
        { kind: 'edit', cells },
        cells.map(({ index }) => index),
        seconds
      );
  }

  const [own, others] = [dealtTo(stint), other ? dealtTo(other) : []];
  const agree = (nth: number): boolean =>
    own[nth] && others[nth] && coloursIn(own[nth]) === coloursIn(others[nth]);
  for (const seen of stint.moves) {
    if (queue.length === MAX_QUEUE) break;
    editTo(seen.before, seen.seconds);
    const nth = own.indexOf(seen);
    const move = completed(seen, agree(nth - 1) ? others[nth] : undefined);
    const found = move.kind === 'pair' && isWhole(move) && placementOf(move, position.field);
    const landed = move.cells.map(({ index }) => index);
    if (move.ojama) play({ kind: 'ojama', ojama: move.ojama }, isOffGrid ? landed : [], move.seconds);
    else if (found) {
      const isOdd =
        agree(nth - 1) &&
        agree(nth + 1) &&
        isWhole(others[nth]) &&
        coloursIn(move) !== coloursIn(others[nth]);
      queue.push(found.pair);
      play(pairMove(found.placement), isOdd || isOffGrid ? landed : [], move.seconds);
    } else editTo(move.after, move.seconds);
  }
  // An edit does not wait for its time in a match, so one that chokes would cut off what the other side went on to play.
  const isOutlived = other?.moves.some(({ seconds }) => seconds > (stint.moves.at(-1)?.until ?? 0));
  if (stint.end) {
    const { after, seconds } = stint.end;
    const isEarly = isOutlived && isChoked(after);
    editTo(isEarly ? after.map((cell, index) => (isOverLimit(index) ? '.' : cell)) : after, seconds);
  }
  return { side: { field: setup.field, queue }, entries };
}

const clockAt = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** `earliest` is the second of the first picture. Every move of a seat in `offGrid` is doubtful. */
export function chapterOf(
  round: readonly Stint[],
  earliest: number,
  offGrid: readonly number[] = []
): { chapter: Chapter; start: number } {
  const first = Math.min(...round.map(({ moves }) => moves[0]?.seconds ?? Infinity));
  const start = Math.max(earliest, first - LEAD_SECONDS);
  const written = round.map((stint, seat) =>
    writeSide(stint, round[1 - seat], seat as Seat, start, offGrid.includes(seat))
  );
  const tree = written
    .flatMap(({ entries }) => entries)
    .sort((a, b) => a.order - b.order)
    .map(({ node }, at) => ({ ...node, id: at + 1, parent: at }));
  const [own, opponent] = written.map(({ side }) => side);
  const sides: Chapter['sides'] = opponent ? [own, opponent] : [own];
  return { chapter: { ...makeChapter({ title: clockAt(start), tree }), sides }, start };
}
