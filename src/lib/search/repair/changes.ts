import { columnOf, heightsOf, rowOf, type Field } from '../../engine/field.ts';
import { POP_SIZE, findGroups } from '../../engine/groups.ts';
import type { Rules } from '../../engine/rules.ts';
import { codeOf, loadField } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';
import { editsOf, paired, type Edit } from './edits.ts';

/** Bounds the time: how many changes of two puyos are tried. The kernel is far slower with another pop size. */
const MOST_PAIRS = { inFours: 60_000, otherwise: 3000 };
const PAUSES = 8;
const KIND_CODES: Record<Edit['kind'], number> = { add: 0, paint: 0, insert: 1, remove: 2 };

export interface Change {
  edits: Edit[];
  /** The most that any trigger sets off. */
  links: number;
  /** The field was waiting for its trigger, and now pops by itself. */
  setsOff: boolean;
}

const wordOf = ({ kind, index, cell }: Edit): number =>
  (KIND_CODES[kind] << 12) | (codeOf(cell) << 8) | (rowOf(index) << 4) | columnOf(index);

/**
 * Every change of one puyo that gives a settled field more than `links`, and the longest changes of two, if
 * they beat those without setting the field off. Each list has the best first: the longest, in the field's own colours, and nearest to the surface.
 */
export async function longerChanges(
  kernel: Kernel,
  field: Field,
  { popSize }: Rules,
  links: number,
  options: SearchOptions
): Promise<{ singles: Change[]; doubles: Change[] }> {
  const heights = heightsOf(field);
  const waits = !findGroups(field, popSize).length;
  function tried(edits: Edit[]): Change {
    const signed = kernel.linksAfterEdits(wordOf(edits[0]), edits[1] ? wordOf(edits[1]) : 0, popSize);
    return { edits, links: Math.abs(signed), setsOff: waits && signed < 0 };
  }
  const isNew = ({ cell }: Edit): boolean => cell !== '.' && !field.includes(cell);
  const depth = ({ edits }: Change): number =>
    edits.reduce((sum, { index }) => sum + heights[columnOf(index) - 1] - rowOf(index), 0);
  const bestFirst = (a: Change, b: Change): number =>
    Number(a.setsOff) - Number(b.setsOff) ||
    b.links - a.links ||
    a.edits.filter(isNew).length - b.edits.filter(isNew).length ||
    depth(a) - depth(b);

  loadField(kernel, field);
  const all = editsOf(field)
    .map((edit) => tried([edit]))
    .sort(bestFirst);
  const singles = all.filter((change) => change.links > links);

  // The most promising edits are paired first, in case the pairs run out.
  const edits = all.map((change) => change.edits[0]);
  const words = edits.map(wordOf);
  const columns = edits.map(({ index }) => columnOf(index));
  const pairs = Math.min(
    (edits.length * (edits.length + 1)) / 2,
    popSize === POP_SIZE ? MOST_PAIRS.inFours : MOST_PAIRS.otherwise
  );
  let toReach = 1 + (singles[0]?.setsOff === false ? singles[0].links : links);
  let doubles: Change[] = [];
  function tryPair(one: Edit, other: Edit): void {
    const both = paired(one, other, heights);
    const change = both && tried(both);
    if (!change || change.setsOff || change.links < toReach) return;
    if (change.links > toReach) [toReach, doubles] = [change.links, []];
    doubles.push(change);
  }
  for (let first = 0, done = 0, pauses = 0; done < pairs; done += edits.length - first++) {
    if (done * PAUSES >= pairs * pauses) {
      await pause(options, pauses++ / PAUSES);
      loadField(kernel, field);
    }
    for (let second = first; second < edits.length; second++) {
      // Most pairs lie in two columns, where order does not matter, and are dismissed without allocating.
      const apart = columns[first] !== columns[second];
      if (apart && Math.abs(kernel.linksAfterEdits(words[first], words[second], popSize)) < toReach) continue;
      tryPair(edits[first], edits[second]);
      // Two puyos that go in at one place can lie either way up.
      if (edits[first].index === edits[second].index) tryPair(edits[second], edits[first]);
    }
  }
  return { singles, doubles: doubles.sort(bestFirst) };
}
