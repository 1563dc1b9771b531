// How a reader did at a guide's tasks.
import type { Try } from '../../../study/result.ts';
import type { Chapter, Study } from '../../../study/study.ts';
import { descendants } from '../../../study/tree.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { MAX_NAME, OUTCOMES, entryOf } from './codes.ts';

type Result = NonNullable<Study['result']>;
/** `end` is the number of its last move in the tree's order, or 0. */
export type WrittenTry = Try & { end: number };

export function writeResult(out: BitWriter, { guide, name }: Result): void {
  out.text(guide, MAX_NAME);
  out.text(name, MAX_NAME);
}

export const readResult = (input: BitReader): Result => ({
  guide: input.text(MAX_NAME),
  name: input.text(MAX_NAME)
});

export function writeTries(out: BitWriter, { tries = [], tree }: Chapter): void {
  const nodes = descendants(tree);
  out.count(tries.length);
  for (const [nth, { outcome, seconds, hints }] of tries.entries()) {
    out.oneOf(OUTCOMES, outcome, 3);
    for (const count of [seconds, hints, nodes.findIndex(({ ends }) => ends?.includes(nth)) + 1])
      out.count(count);
  }
}

export function readTries(input: BitReader): WrittenTry[] {
  const tries: WrittenTry[] = [];
  for (let left = input.count(); left; left--) {
    const outcome = entryOf(OUTCOMES, input.bits(3));
    tries.push({ outcome, seconds: input.count(), hints: input.count(), end: input.count() });
  }
  return tries;
}

/** Gives a chapter that has just been read its tries, and their last moves their numbers. */
export function setTries(input: BitReader, chapter: Chapter, tries: WrittenTry[]): void {
  chapter.tries = tries.map(({ end, ...tried }, nth) => {
    const node = end ? (chapter.tree[end - 1] ?? input.damaged()) : undefined;
    if (node) node.ends = [...(node.ends ?? []), nth];
    return tried;
  });
}
