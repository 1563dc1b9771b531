// The short matches that the lessons of the middle game play.
import { fieldFromSlashes } from '../../../engine/field.ts';
import { pairMove } from '../../../engine/move.ts';
import { PLACEMENTS, type Pair } from '../../../engine/pair.ts';
import { forBoth, type Seat } from '../../../engine/seat.ts';
import { graft } from '../../../match/grafting.ts';
import { playScripts, type Cue } from '../../../match/scripts.ts';
import { timelineOf, type Timeline } from '../../../match/timeline.ts';
import { makeChapter, type Chapter, type Side } from '../../../study/study.ts';
import { ROOT } from '../../../study/tree.ts';

export interface Demo {
  chapter: Chapter;
  timeline: Timeline;
}

/** So that NEXT is never empty. None is red, the colour of most triggers here. */
const LATER_PAIRS = 'GB YG BY';

/** `rows` are written from the top down, and `pairs` are parted by spaces. */
export const side = (rows: string, pairs: string, parts: Partial<Side> = {}): Side => ({
  field: fieldFromSlashes(rows),
  queue: `${pairs} ${LATER_PAIRS}`.split(' ') as Pair[],
  ...parts
});

function cuesOf(moves: string, seat: Seat): Cue[] {
  return [...moves.matchAll(/(\d)(\w)(?:@(\d+))?/g)].map(([, column, way, frame]) => {
    const placement = PLACEMENTS.find((one) => one.column === Number(column) && one.direction[0] === way)!;
    const node = { id: 0, parent: ROOT, move: pairMove(placement), note: '' };
    return { node: { ...node, ...(seat && { seat }), ...(frame && { frame: Number(frame) }) } };
  });
}

/**
 * Returns what plays a line from these two sides, the player's first. A move such as `3r` is the axis's column and the
 * child's direction. It is made at best speed, or with `3r@200` lands at frame 200.
 */
export const between =
  (own: Side, other: Side) =>
  (ownMoves: string, otherMoves: string = ''): Demo => {
    const start: Chapter = { ...makeChapter(), sides: [own, other] };
    const scripts = forBoth((seat) => cuesOf(seat ? otherMoves : ownMoves, seat));
    const nodes = playScripts(start, scripts, 0).moves.map(({ node }) => node);
    const { tree, line } = graft([], nodes);
    const chapter = { ...start, tree };
    return { chapter, timeline: timelineOf(chapter, line) };
  };
