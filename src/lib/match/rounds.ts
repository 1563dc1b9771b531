// Between live rounds, chapters with two sides, and solo games.
import { MARGIN_START } from '../engine/scoring/ojama.ts';
import { SEATS, forBoth, type Both, type Seat } from '../engine/seat.ts';
import type { Match } from '../game/match.ts';
import type { ChapterCommand } from '../study/commands/chapter-commands.ts';
import { shorten } from '../study/shorten.ts';
import { MAX_TITLE, makeChapter, setupOf, type Chapter } from '../study/study.ts';
import { ROOT, type MoveNode } from '../study/tree.ts';
import { START_VIEW, newStudy, type Cursor, type ViewedStudy } from '../study/view.ts';
import { cursorOn } from './commands.ts';
import { graft } from './grafting.ts';
import { lineInView, timelineOf } from './timeline.ts';

/** The moves of a live round that landed after an instant. Ojama needs no time, since it falls as soon as it can. */
const nodesAfter = ({ sides }: Match, instant: number): MoveNode[] =>
  SEATS.flatMap((seat) => sides[seat].turns.map(({ frame, turn }) => ({ seat, landed: frame + 1, turn })))
    .filter(({ landed }) => landed > instant)
    .sort((a, b) => a.landed - b.landed)
    .map(({ seat, landed, turn: { move, pair } }) => ({
      id: 0,
      parent: ROOT,
      move,
      note: '',
      ...(seat && { seat }),
      ...(pair && { frame: landed })
    }));

/** A live round that began on empty fields, whole. */
export function chapterOfRound(match: Match, title: string, names: Both<string>): Chapter {
  const { marginStart } = match.rules;
  const setups = forBoth((seat) => match.sides[seat].player.setup);
  return {
    ...makeChapter({ title, rules: setups[0].rules, tree: graft([], nodesAfter(match, 0)).tree }),
    sides: forBoth((seat) => {
      const { field, queue, deal } = setups[seat];
      return { field, queue, deal, ...(names[seat] && { name: names[seat] }) };
    }),
    ...(marginStart !== MARGIN_START && { marginStart })
  };
}

/** Adds, as a branch, a live round that went on from `matchAt` the instant of the cursor `from`. */
export const addPlayedOn =
  (from: Cursor, match: Match): ChapterCommand =>
  (chapter) => {
    const instant = from.frame ?? 0;
    const { moves } = timelineOf(chapter, lineInView(chapter, from));
    const before = moves.filter(({ landed }) => landed <= instant).map(({ node }) => node);
    const { tree, line } = graft(chapter.tree, [...before, ...nodesAfter(match, instant)]);
    return { chapter: { ...chapter, tree }, cursor: cursorOn(line, before.length - 1, instant) };
  };

/** One side's part of the line in view as a solo game, seen at the cursor's instant. Its ojama falls as it did. */
export function sideAlone(chapter: Chapter, cursor: Cursor, seat: Seat): ViewedStudy {
  const moves = timelineOf(chapter, lineInView(chapter, cursor)).moves.filter((move) => move.seat === seat);
  const { rate } = chapter.rules;
  const tree = moves.map(({ node: { move, note }, turn }, nth) => {
    const hasOtherRate = turn.chain.links.length > 0 && turn.chain.rate !== rate;
    return { id: nth + 1, parent: nth, move: { ...(hasOtherRate ? turn.move : move) }, note };
  });
  const title = shorten([chapter.sides[seat]!.name, chapter.title].filter(Boolean).join(' · '), MAX_TITLE);
  const node = moves.filter(({ landed }) => landed <= (cursor.frame ?? 0)).length;
  return {
    ...newStudy([makeChapter({ ...setupOf(chapter, seat), title, tree })]),
    view: { ...START_VIEW, node }
  };
}
