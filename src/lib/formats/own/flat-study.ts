// A study as programs see it, and as URL version 1 held it: one object, whose own members are its first chapter's.
import type { FieldEdit, Move, OjamaMove, PairMove } from '../../engine/move.ts';
import { makeChapter, type Chapter, type Side } from '../../study/study.ts';
import type { MoveNode, Tree } from '../../study/tree.ts';
import type { Cursor, ViewedStudy } from '../../study/view.ts';

export type FlatMove = Omit<PairMove, 'kind'> | Omit<OjamaMove, 'kind'> | Omit<FieldEdit, 'kind'>;

export interface FlatNode extends Omit<MoveNode, 'move'> {
  move: FlatMove;
}

export interface FlatChapter extends Side, Omit<Chapter, 'sides' | 'tree'> {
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

export function fromFlat({ view: flatView, later, name, ...first }: FlatStudy): ViewedStudy {
  const { trigger, ...cursor } = flatView;
  const view = { ...cursor, chapter: cursor.chapter ?? 0 };
  const chapters = [first, ...(later ?? [])].map((flat, number) =>
    makeChapter({
      ...flat,
      tree: taggedTree(flat.tree),
      ...(trigger && number === view.chapter && { trigger })
    })
  );
  return { study: { title: name ?? '', chapters }, view };
}

const flatChapter = ({ sides: [side], tree, ...own }: Chapter): FlatChapter => ({
  ...side,
  ...own,
  tree: tree.map((node) => ({ ...node, move: untaggedMove(node.move) }))
});

export function toFlat({ study, view: { chapter, ...cursor } }: ViewedStudy): FlatStudy {
  const { trigger, ...shown } = study.chapters[chapter];
  const [first, ...later] = study.chapters.with(chapter, shown).map(flatChapter);
  return {
    ...first,
    view: { ...cursor, ...(chapter && { chapter }), ...(trigger && { trigger }) },
    ...(later.length && { later }),
    ...(study.title && { name: study.title })
  };
}
