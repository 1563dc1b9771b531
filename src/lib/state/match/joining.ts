// Puts what was played live into a study, which may have been changed in any way since. It only ever adds.
import { forBoth } from '$lib/engine/seat.ts';
import { storeStudy } from '$lib/formats/own/stored.ts';
import { cursorOn } from '$lib/match/commands.ts';
import { graft } from '$lib/match/grafting.ts';
import { endOf, lineInView, timelineOf } from '$lib/match/timeline.ts';
import { hasRoomFor } from '$lib/study/commands/guide-commands.ts';
import { isMatch, type Chapter, type Study } from '$lib/study/study.ts';
import { newStudy, type Cursor, type ViewedStudy } from '$lib/study/view.ts';

/** A chapter, seen on the line that was played. */
export interface Played {
  chapter: Chapter;
  cursor: Cursor;
}

/** All that decides how a line plays out, as text that can be compared. */
function startOf({ rules, sides, marginStart }: Chapter): string {
  const unnamed = forBoth((seat) => ({ ...sides[seat]!, name: undefined }));
  return storeStudy(newStudy([{ title: '', note: '', tree: [], rules, marginStart, sides: unnamed }]));
}

/** `known` with the pairs that were dealt where it had none, if it then starts as `played` does. */
function asHomeFor(played: Chapter, known: Chapter): Chapter | undefined {
  if (!isMatch(known)) return undefined;
  const sides = forBoth((seat) => ({
    ...known.sides[seat]!,
    deal: known.sides[seat]!.deal ?? played.sides[seat]!.deal
  }));
  const dealt = known.sides.every(({ deal }) => deal) ? known : { ...known, sides };
  return startOf(dealt) === startOf(played) ? dealt : undefined;
}

/**
 * Adds the line to a chapter with the same start, the `likely` one before any other, and gives the view of it there. Where
 * there is none, the whole chapter goes last. A study that holds the line already is given back, and a full one gives nothing.
 */
export function joined(study: Study, { chapter, cursor }: Played, likely: number): ViewedStudy | undefined {
  const homes = study.chapters.map((known) => asHomeFor(chapter, known));
  const found = homes[likely] ? likely : homes.findIndex(Boolean);
  if (found < 0 && !hasRoomFor(study, 1)) return undefined;
  const number = found < 0 ? homes.length : found;
  const home = homes[number] ?? chapter;

  const { tree, line } = graft(home.tree, lineInView(chapter, cursor));
  const grown = tree === home.tree ? home : { ...home, tree };
  const timeline = timelineOf(grown, line);
  const frame = Math.min(cursor.frame ?? 0, endOf(timeline).frame);
  const landed = timeline.moves.filter((move) => move.landed <= frame).length;
  return {
    study:
      grown === study.chapters[number]
        ? study
        : { ...study, chapters: study.chapters.toSpliced(number, 1, grown) },
    view: { ...cursorOn(line, landed - 1, frame), chapter: number }
  };
}
