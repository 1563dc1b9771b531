import { differences, sameField, type Field } from '../engine/field.ts';
import type { Deal, Move, Placement } from '../engine/pair.ts';
import { chapterInView, withChapterInView } from './chapters.ts';
import { replanted, type Replanted } from './replanting.ts';
import { Replay } from './replay.ts';
import { START_VIEW, sameContent, type Study } from './study.ts';
import { promoteLine, withMove, withNote, withoutLine } from './tree-edits.ts';
import { ROOT, addMove, childrenOf, nodeOf } from './tree.ts';

/** A change to a study. Its `view` says where the player is, before and after. Those here see one chapter. */
export type Command = (study: Study) => Outcome;
export type Outcome = { study: Study } & Partial<Replanted>;

export type SetupParts = Partial<Pick<Study, 'field' | 'queue' | 'deal' | 'rules' | 'goal'>>;

const at = (study: Study, node: number): Study => ({ ...study, view: { ...study.view, node, step: 0 } });

const sortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A part that only equals the present one is not taken, so that it does not count as a change. */
function withParts(study: Study, parts: Partial<Study>): Study {
  const changes = Object.entries(parts).filter(
    ([name, part]) =>
      JSON.stringify(part, sortedKeys) !== JSON.stringify(study[name as keyof Study], sortedKeys)
  );
  return { ...study, ...Object.fromEntries(changes) };
}

/** Makes a command on one chapter into one on the whole study. */
export const inChapter =
  (command: Command): Command =>
  (study) => {
    const before = chapterInView(study);
    const outcome = command(before);
    const changed = withChapterInView(study, outcome.study);
    return {
      ...outcome,
      study: sameContent(before, outcome.study) ? { ...study, view: changed.view } : changed
    };
  };

export const describe =
  (parts: Partial<Pick<Study, 'title' | 'note' | 'goal' | 'letters'>>): Command =>
  (study) => ({ study: withParts(study, parts) });

/** Changes what the game starts from, and keeps every move that can still be played. */
export const changeSetup =
  (parts: SetupParts): Command =>
  (study) => {
    const changed = withParts(study, parts);
    return sameContent(study, changed) ? { study } : replanted(study, changed);
  };

/** Paints the position in view: the start field, the edit in view, or a new edit after the move in view. */
export const paint =
  (field: Field): Command =>
  (study) => {
    const { tree, view } = study;
    const node = nodeOf(tree, view.node);
    if (!node) return sameField(field, study.field) ? { study } : changeSetup({ field })(at(study, ROOT));

    const replay = new Replay(study);
    if (!('cells' in node.move)) {
      const cells = differences(replay.positionAt(tree, node.id).field, field);
      return cells.length ? play({ cells })(study) : { study };
    }
    if (sameField(field, replay.turnAt(tree, node.id)!.landing.field)) return { study };
    const cells = differences(replay.positionAt(tree, node.parent).field, field);
    if (!cells.length && !node.note && !node.marks && !childrenOf(tree, node.id).length)
      return deleteLine(study);
    return replanted(study, at({ ...study, tree: withMove(tree, node.id, { cells }) }, node.id));
  };

/** `deal` is taken on where the move's pair came from it. */
export const play =
  (move: Move, deal?: Deal): Command =>
  (study) => {
    const { tree, id } = addMove(study.tree, study.view.node, move);
    return { study: at({ ...study, tree, ...(deal && { deal }) }, id) };
  };

/** Adds a line from the start, and goes to the start of it. */
export const addLine =
  (placements: readonly Placement[]): Command =>
  (study) => {
    let end = { tree: study.tree, id: ROOT };
    for (const placement of placements) end = addMove(end.tree, end.id, { placement });
    const tree = end.tree === study.tree ? study.tree : promoteLine(end.tree, end.id);
    return { study: at({ ...study, tree }, ROOT) };
  };

export const annotate =
  (note: string): Command =>
  (study) => ({ study: { ...study, tree: withNote(study.tree, study.view.node, note) } });

export const promote: Command = (study) => ({
  study: { ...study, tree: promoteLine(study.tree, study.view.node) }
});

/** Removes the move in view and all that follows it. */
export const deleteLine: Command = (study) => {
  const node = nodeOf(study.tree, study.view.node);
  return { study: node ? at({ ...study, tree: withoutLine(study.tree, node.id) }, node.parent) : study };
};

/** Starts again on other pairs. The moves were made for the old ones, so they go, as marks do with their field. */
export const redeal =
  (deal: Deal, field?: Field): Command =>
  (study) => {
    const dealt = { ...study, field: field ?? study.field, queue: [], deal, tree: [], view: START_VIEW };
    if (field) delete dealt.marks;
    return { study: dealt };
  };
