// Commands on a chapter's lines of play, which the editor's first screen does not offer.
import type { Field } from '../../engine/field.ts';
import { pairMove } from '../../engine/move.ts';
import type { Deal, Placement } from '../../engine/pair.ts';
import { promoteLine, withNote } from '../edits/tree-edits.ts';
import { ROOT, addMove } from '../tree.ts';
import { START_VIEW } from '../view.ts';
import { type ChapterCommand, at, withSetup } from './chapter-commands.ts';

/** Adds a line from the start, and goes to the start of it. */
export const addLine =
  (placements: readonly Placement[]): ChapterCommand =>
  (chapter, cursor) => {
    let end = { tree: chapter.tree, id: ROOT };
    for (const placement of placements) end = addMove(end.tree, end.id, pairMove(placement));
    const tree = end.tree === chapter.tree ? chapter.tree : promoteLine(end.tree, end.id);
    return { chapter: { ...chapter, tree }, cursor: at(cursor, ROOT) };
  };

export const annotate =
  (note: string): ChapterCommand =>
  (chapter, { node }) => ({ chapter: { ...chapter, tree: withNote(chapter.tree, node, note) } });

export const promote: ChapterCommand = (chapter, { node }) => ({
  chapter: { ...chapter, tree: promoteLine(chapter.tree, node) }
});

/** Starts again on other pairs. The moves were made for the old ones, so they go, as marks do with their field. */
export const redeal =
  (deal: Deal, field?: Field): ChapterCommand =>
  (chapter) => {
    const dealt = { ...withSetup(chapter, { ...(field && { field }), queue: [], deal }), tree: [] };
    delete dealt.tries;
    if (field) {
      delete dealt.marks;
      delete dealt.trigger;
    }
    return { chapter: dealt, cursor: START_VIEW };
  };
