import {
  COLOURS,
  COLUMN_NUMBERS,
  ROWS,
  columnOf,
  heightOf,
  indexAt,
  rowOf,
  type Cell,
  type Field
} from '../../engine/field.ts';
import { findGroups } from '../../engine/groups.ts';
import type { MainChain } from '../../reading/main-chain.ts';
import { followedChain, type ChainQuestion } from './followed-chain.ts';
import { codeOf, loadField } from '../kernel/codec.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';

const KINDS = ['paint', 'insert', 'remove'] as const;
const MOST_OF_A_SIZE = 3;
/** Bounds the time: how many changes of each size are checked with the engine. */
const MOST_CHECKED = 80;
const EDITS_BETWEEN_PAUSES = 40;

/** `index` is a cell of the field before any edit. An inserted puyo pushes up what was there. */
export interface Edit {
  kind: (typeof KINDS)[number];
  index: number;
  cell: Cell;
}

export interface Fix {
  /** The higher one first. */
  edits: Edit[];
  links: number;
  /** Settled, and without the trigger. */
  field: Field;
}

type Candidate = Omit<Fix, 'field'>;

/** Applies edits to anything laid out like a field: its cells, or labels that follow them. */
export function edited<T>(items: readonly T[], edits: readonly Edit[], make: (cell: Cell) => T): T[] {
  const stacks = COLUMN_NUMBERS.map((column) => items.filter((_, index) => columnOf(index) === column));
  for (const { kind, index, cell } of edits)
    stacks[columnOf(index) - 1].splice(
      rowOf(index) - 1,
      Number(kind !== 'insert'),
      ...(kind === 'remove' ? [] : [make(cell)])
    );
  return items.map((_, index) => stacks[columnOf(index) - 1][rowOf(index) - 1] ?? make('.'));
}

/** Every change of one puyo, highest first, without those that repeat another's result. */
function editsOf(field: Field): Edit[] {
  // The colours that are not on the field all act alike, so one stands for them.
  const fresh = COLOURS.find((colour) => !field.includes(colour));
  const colours = COLOURS.filter((colour) => field.includes(colour) || colour === fresh);
  return field
    .flatMap((old, index): Edit[] => {
      const height = heightOf(field, columnOf(index));
      if (rowOf(index) > height + 1) return [];
      const others = colours.filter((cell) => cell !== old);
      const inserts = height < ROWS ? others.map((cell): Edit => ({ kind: 'insert', index, cell })) : [];
      if (old === '.') return inserts;
      const sameAbove = field[indexAt(columnOf(index), rowOf(index) + 1)] === old;
      const removes: Edit[] = sameAbove ? [] : [{ kind: 'remove', index, cell: '.' }];
      return [...inserts, ...others.map((cell): Edit => ({ kind: 'paint', index, cell })), ...removes];
    })
    .reverse();
}

function goTogether(field: Field, first: Edit, second: Edit): boolean {
  if (columnOf(first.index) !== columnOf(second.index)) return true;
  if (first.kind === 'insert' && second.kind === 'insert')
    return heightOf(field, columnOf(first.index)) < ROWS - 1;
  return first.index !== second.index || second.kind === 'insert';
}

const wordOf = ({ kind, index, cell }: Edit): number =>
  (KINDS.indexOf(kind) << 12) | (codeOf(cell) << 8) | (rowOf(index) << 4) | columnOf(index);

/** The longest, and of those the ones nearest to the surface, which are the easiest to build. */
function bestOf(question: ChainQuestion, found: Candidate[], hasTrigger: boolean): Fix[] {
  const { field } = question;
  const buried = ({ edits }: Candidate): number =>
    edits.reduce((sum, { index }) => sum + heightOf(field, columnOf(index)) - rowOf(index), 0);
  const fixes = new Map<string, Fix>();
  for (const fix of found.sort((a, b) => b.links - a.links || buried(a) - buried(b)).slice(0, MOST_CHECKED)) {
    const result = edited(field, fix.edits, (cell) => cell);
    if (fixes.has(result.join('')) || (hasTrigger && findGroups(result, question.rules.popSize).length))
      continue;
    if (followedChain({ ...question, field: result }).chain.links.length !== fix.links) continue;
    fixes.set(result.join(''), { ...fix, field: result });
    if (fixes.size === MOST_OF_A_SIZE) break;
  }
  return [...fixes.values()];
}

/** The best changes of one puyo that make a settled field's main chain longer, then those of two that do better still. */
export async function fixesOf(
  question: ChainQuestion,
  { chain, trigger }: MainChain,
  options: SearchOptions
): Promise<Fix[]> {
  const { field } = chain.start;
  const kernel = await sharedKernel();
  loadField(kernel, field);
  const { popSize } = question.rules;
  const now = chain.links.length;
  const sparesTrigger = ({ kind, index }: Edit): boolean =>
    rowOf(index) <= heightOf(question.field, columnOf(index)) + Number(kind === 'insert');
  const edits = editsOf(field).filter(sparesTrigger);
  const words = edits.map(wordOf);
  const longer = edits
    .map((edit, at) => ({ edits: [edit], links: kernel.linksAfterEdits(words[at], 0, popSize) }))
    .filter(({ links }) => links > now);
  const singles = bestOf(question, longer, !!trigger);

  const toReach = Math.max(now, ...singles.map(({ links }) => links)) + 1;
  const doubles: Candidate[] = [];
  for (let first = 0; first < edits.length; first++) {
    if (first % EDITS_BETWEEN_PAUSES === 0) {
      await pause(options, 1 - (1 - first / edits.length) ** 2);
      loadField(kernel, field);
    }
    for (let second = 0; second < edits.length; second++) {
      const inOrder = second >= first || edits[second].index === edits[first].index;
      const links = inOrder ? kernel.linksAfterEdits(words[first], words[second], popSize) : 0;
      if (links < toReach || !goTogether(field, edits[first], edits[second])) continue;
      doubles.push({ edits: [edits[first], edits[second]], links });
    }
  }
  return [...singles, ...bestOf(question, doubles, !!trigger)];
}
