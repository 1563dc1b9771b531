import { isEmptyField } from '$lib/engine/field.ts';
import { restoreStudy } from '$lib/formats/own/stored.ts';
import { isMatch, type Chapter, type Study } from '$lib/study/study.ts';
import { MOST_RECENT, type RecentRecord } from './recent.ts';

/** These stay even if they are games, so that a game in hand never has to make way for itself. */
const ALWAYS_KEPT = 10;

/** All that a player has written, painted or marked in a study, as opposed to played. */
const handiworkOf = ({ title, chapters }: Study): string =>
  title +
  chapters
    .flatMap(({ title, note, task, marks, sides, tree }) => [
      title + note,
      task,
      marks,
      ...sides.flatMap(({ field, queue }) => [
        isEmptyField(field) ? '' : field.join(''),
        queue.length && queue
      ]),
      ...tree.flatMap(({ note, marks, move }) => [note, marks, move.kind === 'edit' && move])
    ])
    .map((part) => (part ? JSON.stringify(part) : ''))
    .join('');

/** One line of moves from empty fields, with nothing said of it. Its title and names may be those that Versus gave it. */
const isPlayedMatch = (chapter: Chapter): boolean =>
  isMatch(chapter) &&
  chapter.sides.every(({ tray, allClearHeld }) => !tray && !allClearHeld) &&
  new Set(chapter.tree.map(({ parent }) => parent)).size === chapter.tree.length &&
  !handiworkOf({ title: '', chapters: [{ ...chapter, title: '' }] });

/**
 * Which of `records`, newest first, are too many: the oldest games, and only then the oldest other work. New pairs keep a
 * study's title and field, so a solo game is a study of the sandbox that adds no handiwork to an older one.
 */
export function crowdedOut(records: RecentRecord[]): { games: RecentRecord[]; work: RecentRecord[] } {
  const excess = records.length - MOST_RECENT;
  const games: RecentRecord[] = [];
  const work: RecentRecord[] = [];
  const known = new Set(['']);
  for (const record of records.slice(ALWAYS_KEPT).reverse()) {
    if (games.length >= excess) return { games, work: [] };
    const read = restoreStudy(record.study);
    // One that this version cannot open is not its to move.
    if (!read.ok) continue;
    const handiwork = handiworkOf(read.value.study);
    const { chapters } = read.value.study;
    const isGame = chapters.some(isMatch)
      ? chapters.every(isPlayedMatch)
      : record.page === 'sandbox' && known.has(handiwork);
    (isGame ? games : work).push(record);
    known.add(handiwork);
  }
  return { games, work: work.slice(0, Math.max(0, excess - games.length)) };
}
