// A study as programs see it, and as URL version 1 held it: one object, whose own members are its first chapter's.
import type { FieldEdit, Move, OjamaMove, PairMove } from '../../engine/move.ts';
import type { Goal } from '../../engine/puzzle/goal.ts';
import { makeChapter, type Chapter, type Side, type Study } from '../../study/study.ts';
import { goalOf, type Task } from '../../study/task.ts';
import type { MoveNode, Tree } from '../../study/tree.ts';
import type { Cursor, ViewedStudy } from '../../study/view.ts';

export type FlatMove = Omit<PairMove, 'kind'> | Omit<OjamaMove, 'kind'> | Omit<FieldEdit, 'kind'>;

export interface FlatNode extends Omit<MoveNode, 'move' | 'right' | 'tried' | 'ends'> {
  move: FlatMove;
}

/** A side's name is its `player` here, since `name` is the study's. */
export interface FlatSide extends Omit<Side, 'name'> {
  player?: string;
}

/** The tasks that are older than `Chapter['task']` are still said in these words, to programs and in URLs. */
export interface FlatTask {
  goal?: Goal;
  /** The moves stay hidden until the reader has found them or given up. */
  question?: true;
}

/** Parts that programs are not promised, but which a study that they read and write again keeps. */
interface Carried extends Pick<Study, 'result'> {
  task?: Task;
}

export interface FlatChapter
  extends FlatSide, FlatTask, Omit<Chapter, 'sides' | 'tree' | 'footage' | 'task' | 'tries'> {
  /** The second side of a match. */
  opponent?: FlatSide;
  tree: readonly FlatNode[];
}

export interface FlatStudy extends FlatChapter {
  /** `chapter` counts from 0, and is left out for the first. `trigger` is that of the chapter in view. */
  view: Cursor & Pick<Chapter, 'trigger'> & { chapter?: number };
  /** The chapters after the first. */
  later?: readonly FlatChapter[];
  /** The title of the whole, where it has chapters. */
  name?: string;
}

export function taggedMove(move: FlatMove): Move {
  if ('ojama' in move) return { ...move, kind: 'ojama' };
  return 'cells' in move ? { ...move, kind: 'edit' } : { ...move, kind: 'pair' };
}

function untaggedMove(move: Move): FlatMove {
  const flat: FlatMove & { kind?: string } = { ...move };
  delete flat.kind;
  return flat;
}

export const taggedTree = (tree: readonly FlatNode[]): Tree =>
  tree.map((node) => ({ ...node, move: taggedMove(node.move) }));

export function taskOfFlat({ goal, question, task }: FlatTask & Carried): Task | undefined {
  if (question) return { kind: 'moves', ...(goal && { goal }) };
  return goal ? { kind: 'goal', goal } : task;
}

export function flatTask(
  task: Task | undefined
): FlatTask & { task?: Exclude<Task, { kind: 'moves' | 'goal' }> } {
  if (task?.kind === 'build' || task?.kind === 'scenario') return { task };
  const goal = goalOf({ task });
  return { ...(goal && { goal }), ...(task?.kind === 'moves' && { question: true }) };
}

const sideOf = ({ player, ...side }: FlatSide): Side => ({ ...side, ...(player && { name: player }) });
const flatSide = ({ name, ...side }: Side): FlatSide => ({ ...side, ...(name && { player: name }) });

function chapterOf({
  opponent,
  player,
  tray,
  carried,
  allClearHeld,
  question,
  ...flat
}: FlatChapter): Chapter {
  const chapter = makeChapter({
    ...flat,
    task: taskOfFlat({ ...flat, question }),
    tree: taggedTree(flat.tree)
  });
  if (!opponent) return chapter;
  const standing = {
    ...(tray && { tray }),
    ...(carried && { carried }),
    ...(allClearHeld && { allClearHeld })
  };
  return { ...chapter, sides: [sideOf({ ...chapter.sides[0], ...standing, player }), sideOf(opponent)] };
}

export function fromFlat({
  view: flatView,
  later,
  name,
  result,
  ...first
}: FlatStudy & Carried): ViewedStudy {
  const { trigger, ...cursor } = flatView;
  const view = { ...cursor, chapter: cursor.chapter ?? 0 };
  const chapters = [first, ...(later ?? [])].map((flat, number) =>
    chapterOf({ ...flat, ...(trigger && number === view.chapter && { trigger }) })
  );
  return { study: { title: name ?? '', chapters, ...(result && { result }) }, view };
}

const flatChapter = ({ sides: [side, opponent], tree, task, ...own }: Chapter): FlatChapter => ({
  ...flatSide(side),
  ...(opponent && { opponent: flatSide(opponent) }),
  ...own,
  ...flatTask(task),
  tree: tree.map((node) => ({ ...node, move: untaggedMove(node.move) }))
});

export function toFlat({ study, view: { chapter, ...cursor } }: ViewedStudy): FlatStudy {
  const { trigger, ...shown } = study.chapters[chapter];
  const [first, ...later] = study.chapters.with(chapter, shown).map(flatChapter);
  return {
    ...first,
    view: { ...cursor, ...(chapter && { chapter }), ...(trigger && { trigger }) },
    ...(later.length && { later }),
    ...(study.title && { name: study.title }),
    ...(study.result && { result: study.result })
  };
}
