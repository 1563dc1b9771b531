// What a result comes to, and which results are one piece of work.
import { endOfTry, standingOf, type Standing } from '../../study/result.ts';
import { taskOf, type Chapter, type Study } from '../../study/study.ts';
import { ROOT, pathTo, type MoveNode } from '../../study/tree.ts';
import { START_VIEW, type View } from '../../study/view.ts';

export interface TaskStanding extends Standing {
  /** The chapter's number. */
  number: number;
  chapter: Chapter;
}

/** One try, in a whole result. */
export interface TryAt {
  number: number;
  nth: number;
}

export const standingsOf = ({ chapters }: Study): TaskStanding[] =>
  chapters.flatMap((chapter, number) =>
    taskOf(chapter) ? [{ ...standingOf(chapter.tries), number, chapter }] : []
  );

export const isSolved = ({ mark }: Standing): boolean => mark === 'clean' || mark === 'solved';

export function totalOf(standings: readonly Standing[]): Omit<Standing, 'mark'> & { solved: number } {
  const sum = (part: 'misses' | 'hints' | 'seconds'): number =>
    standings.reduce((total, standing) => total + standing[part], 0);
  return {
    solved: standings.filter(isSolved).length,
    misses: sum('misses'),
    hints: sum('hints'),
    seconds: sum('seconds')
  };
}

export const movesOfTry = (chapter: Chapter, nth: number): MoveNode[] =>
  pathTo(chapter.tree, endOfTry(chapter, nth) ?? ROOT);

/**
 * A try's own moves on which anything is written or drawn, as opposed to those that it shares with the author.
 * A try with no move has its chapter's note.
 */
function notedIn(chapter: Chapter, nth: number): (MoveNode | Chapter)[] {
  const moves = movesOfTry(chapter, nth);
  if (!moves.length) return chapter.note ? [chapter] : [];
  return moves.filter(({ tried, ends, note, marks }) => (tried || ends?.includes(nth)) && (note || marks));
}

export const isNoted = (chapter: Chapter, nth: number): boolean => notedIn(chapter, nth).length > 0;

const triesWhere = (result: Study, isWanted: (chapter: Chapter, nth: number) => boolean): TryAt[] =>
  standingsOf(result).flatMap(({ chapter, number }) =>
    (chapter.tries ?? []).flatMap((_, nth) => (isWanted(chapter, nth) ? [{ number, nth }] : []))
  );

/** The tries that did not solve their task, in order. */
export const missesOf = (result: Study): TryAt[] =>
  triesWhere(result, ({ tries }, nth) => tries![nth].outcome !== 'solved');

/** The tries to look at for every note. Tries may share a move or their chapter's note, which counts for the first only. */
export const notedTries = (result: Study): TryAt[] =>
  triesWhere(result, (chapter, nth) => {
    const earlier = Array.from({ length: nth }, (_, before) => notedIn(chapter, before)).flat();
    return notedIn(chapter, nth).some((noted) => !earlier.includes(noted));
  });

export const viewOfTry = ({ chapters }: Study, { number, nth }: TryAt): View => ({
  ...START_VIEW,
  chapter: number,
  node: endOfTry(chapters[number], nth) ?? ROOT
});

/** Where a result opens for whoever it is sent to: at its first miss with a note, or else at its first miss. */
export function firstView(result: Study): View {
  const misses = missesOf(result);
  const first = misses.find(({ number, nth }) => isNoted(result.chapters[number], nth)) ?? misses[0];
  return first ? viewOfTry(result, first) : START_VIEW;
}

/** The same for every copy of what one reader handed in, whatever notes it has gained since. */
export const handInOf = ({ result, chapters }: Study): string =>
  JSON.stringify([
    result?.guide,
    result?.name,
    chapters.flatMap((chapter) =>
      (chapter.tries ?? []).map(({ outcome, seconds, hints }, nth) => [
        [outcome, seconds, hints],
        movesOfTry(chapter, nth).map(
          ({ move }) => move.kind === 'pair' && move.placement.column + move.placement.direction
        )
      ])
    )
  ]);
