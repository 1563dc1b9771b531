// What a second side adds to a chapter, and the frames at which moves landed.
import type { Mark } from '../../../engine/mark.ts';
import type { Seat } from '../../../engine/seat.ts';
import type { Chapter, Side } from '../../../study/study.ts';
import { descendants } from '../../../study/tree.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { MAX_NAME, MAX_TRAY, type Section } from './codes.ts';
import { readField, writeField } from './field.ts';
import { readDeal, readQueue, writeDeal, writeQueue } from './setup.ts';

/** What a side has only in a match. */
type Standing = Pick<Side, 'name' | 'tray' | 'carried' | 'allClearHeld'>;

/** A gap between two frames is most often some tens, so its low bits are written plainly. */
const LOW_BITS = 4;

function writeOpponent(out: BitWriter, { field, queue, deal }: Side): void {
  writeField(out, field);
  writeQueue(out, queue);
  if (out.flag(deal)) writeDeal(out, deal!);
}

const readOpponent = (input: BitReader): Side => ({
  field: readField(input),
  queue: readQueue(input),
  ...(input.flag() && { deal: readDeal(input) })
});

function writeStanding(out: BitWriter, { name = '', tray = 0, carried = 0, allClearHeld }: Standing): void {
  out.count(tray, MAX_TRAY);
  out.count(carried);
  out.flag(allClearHeld);
  out.text(name, MAX_NAME);
}

function readStanding(input: BitReader): Standing {
  const [tray, carried, allClearHeld] = [input.count(MAX_TRAY), input.count(), input.flag()] as const;
  const name = input.text(MAX_NAME);
  return {
    ...(tray && { tray }),
    ...(carried && { carried }),
    ...(allClearHeld && { allClearHeld }),
    ...(name && { name })
  };
}

/** One bit for each of the tree's nodes, or for each mark: whether it is the second side's. */
function writeSeats(out: BitWriter, owned: readonly { seat?: number }[]): void {
  out.count(owned.length);
  for (const { seat = 0 } of owned) out.bits(seat, 1);
}

function readList<T>(input: BitReader, readOne: () => T): T[] {
  const list: T[] = [];
  for (let left = input.count(); left; left--) list.push(readOne());
  return list;
}

const readSeats = (input: BitReader): boolean[] => readList(input, () => input.flag());

/** A whole number of either sign as a count: 0, −1, 1, −2 and so on. */
const folded = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unfolded = (code: number): number => (code % 2 ? -(code + 1) / 2 : code / 2);

function writeFrames(out: BitWriter, nodes: readonly { frame?: number }[]): void {
  let last = 0;
  out.count(nodes.length);
  for (const { frame } of nodes) {
    if (!out.flag(frame !== undefined)) continue;
    const code = folded(frame! - last);
    out.count(Math.floor(code / 2 ** LOW_BITS));
    out.bits(code % 2 ** LOW_BITS, LOW_BITS);
    last = frame!;
  }
}

function readFrames(input: BitReader): (number | undefined)[] {
  let last = 0;
  return readList(input, () => {
    if (!input.flag()) return undefined;
    last += unfolded(input.count() * 2 ** LOW_BITS + input.bits(LOW_BITS));
    return last < 0 ? input.damaged() : last;
  });
}

export const MATCH_READERS = {
  opponent: readOpponent,
  standings: (input: BitReader): Standing[] => [readStanding(input), readStanding(input)],
  seats: readSeats,
  frames: readFrames,
  marginStart: (input: BitReader): number => unfolded(input.count()),
  markSeats: readSeats
};

export type MatchParts = { [Name in keyof typeof MATCH_READERS]: ReturnType<(typeof MATCH_READERS)[Name]> };

export function writeMatch(
  begin: (name: Section) => BitWriter,
  chapter: Chapter,
  marks: readonly Mark[]
): void {
  const { sides, tree, marginStart } = chapter;
  const nodes = descendants(tree);
  if (nodes.some(({ frame }) => frame !== undefined)) writeFrames(begin('frames'), nodes);
  if (nodes.some(({ seat }) => seat)) writeSeats(begin('seats'), nodes);
  if (marks.some(({ seat }) => seat)) writeSeats(begin('markSeats'), marks);
  if (marginStart !== undefined) begin('marginStart').count(folded(marginStart));
  if (!sides[1]) return;
  writeOpponent(begin('opponent'), sides[1]);
  const out = begin('standings');
  for (const side of sides) writeStanding(out, side);
}

/** Gives a chapter that has just been read its second side, and its moves and marks their seats and frames. */
export function setMatch(
  input: BitReader,
  chapter: Chapter,
  marks: readonly Mark[],
  parts: Partial<MatchParts>
): void {
  const { opponent, standings = [], seats = [], markSeats = [], frames = [] } = parts;
  if (opponent)
    chapter.sides = [
      { ...chapter.sides[0], ...standings[0] },
      { ...opponent, ...standings[1] }
    ];
  function seat(owned: readonly { seat?: Seat }[], seconds: boolean[]): void {
    for (const [nth, isSecond] of seconds.entries())
      if (isSecond) ((opponent && owned[nth]) ?? input.damaged()).seat = 1;
  }
  seat(chapter.tree, seats);
  seat(marks, markSeats);
  for (const [nth, frame] of frames.entries())
    if (frame !== undefined) (chapter.tree[nth] ?? input.damaged()).frame = frame;
}
