// Where a study opens when it comes from an import, the library or Recent.
import { goto } from '$app/navigation';
import { gridOf } from '$lib/engine/grid.ts';
import { writeUrl } from '$lib/formats/own/url.ts';
import { newId } from '$lib/platform/chance.ts';
import type { Origin, RecentRecord } from '$lib/platform/storage/recent.ts';
import { isGuide, isMatch, isPuzzle } from '$lib/study/study.ts';
import type { ViewedStudy } from '$lib/study/view.ts';
import { notices } from './notices.ts';
import { pagePath } from './routes.ts';
import { noticeText } from './notice-text.ts';
import { autosave } from './workspace.ts';
import { openCopy, openIn } from './navigation.ts';

/** Someone else's puzzle opens in training, to be solved, unless it has more than training shows. */
export function openImported(viewed: ViewedStudy, doubt: string = ''): void {
  const { study } = viewed;
  const [first] = study.chapters;
  const hasMore = study.result || first.tree.length || isGuide(study) || first.marks || isMatch(first);
  const puzzle = isPuzzle(first) && !hasMore && writeUrl(viewed, pagePath('train'));
  if (puzzle && puzzle.ok) return void goto(puzzle.value);
  const said = hasMore
    ? doubt || undefined
    : `${noticeText.rowsRead(gridOf(first.rules).rowsOfField(first.sides[0].field).length)} ${doubt}`.trim();
  openCopy(undefined, { identity: { id: newId() }, ...viewed }, undefined, said, Boolean(doubt));
}

export function openSaved(viewed: ViewedStudy, origin: Origin): void {
  const { study } = viewed;
  openIn(undefined, viewed, isPuzzle(study.chapters[0]) && !isGuide(study) ? 'task' : undefined, origin);
}

export function openRecent(record: RecentRecord): void {
  const copy = autosave.copyOf(record);
  if (copy) openCopy(record.page, copy);
  else notices.problem(noticeText.cannotOpen);
}
