import { goto } from '$app/navigation';
import { gridOf } from '$lib/engine/grid.ts';
import { isStandard } from '$lib/engine/size.ts';
import { writeUrl } from '$lib/formats/own/url.ts';
import { newId } from '$lib/platform/chance.ts';
import type { Origin, RecentRecord, SoloPage, StudyPage } from '$lib/platform/storage/recent.ts';
import type { WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
import { isGuide, isMatch, isPuzzle, type Study } from '$lib/study/study.ts';
import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
import { notices } from './notices.ts';
import { pageHere, pagePath } from './routes.ts';
import { noticeText } from './notice-text.ts';
import { address, autosave, offerUndo, openStudy } from './workspace.ts';

let wantedTab: string | undefined;

/** The tab to show when the player next comes to a page that has it. */
export const wantTab = (tab: string): void => void (wantedTab = tab);

/** Goes on with the open study on another page. */
export function workIn(page: StudyPage, tab?: string, said?: string, lasting?: boolean): void {
  autosave.adopt();
  wantedTab = tab;
  void goto(pagePath(page)).then(() => said && offerUndo(said, lasting));
}

/** A game belongs in the sandbox, and a field or a guide where the player already is. */
const soloPageFor = (study: Study): SoloPage =>
  (study.chapters[0].tree.length && !isGuide(study)) || pageHere() === 'sandbox' ? 'sandbox' : 'editor';

/** The page that can show the chapter in view, which is `wanted` if it has as many fields. A result's sheet is on the editor's. */
export function pageFor(viewed: ViewedStudy, wanted?: StudyPage): StudyPage {
  if (viewed.study.result) return 'editor';
  if (isMatch(chapterInView(viewed))) return 'match';
  if (wanted && wanted !== 'match') return wanted;
  return isStandard(chapterInView(viewed).rules) ? soloPageFor(viewed.study) : 'editor';
}

/** `said` begins the notice, which stays until the next change if it is `lasting`. */
export function openCopy(
  wanted: StudyPage | undefined,
  copy: WorkingCopy,
  tab?: string,
  said?: string,
  lasting?: boolean
): void {
  const page = pageFor(copy, wanted);
  // The present history entry stays with the present study.
  address.write();
  void autosave.flush();
  const earlier = autosave.standingOf();
  if (copy.identity !== openStudy.identity) openStudy.open(copy);
  if (pageHere() !== page) {
    address.release();
    return workIn(page, tab, said, lasting);
  }
  if (earlier.revision && autosave.status !== 'failed')
    offerUndo(`${said ?? ''} ${noticeText.openedOverWork}`.trim(), lasting);
  else if (said || !earlier.starter) offerUndo(said ?? noticeText.opened, lasting);
  address.write();
}

/** Opens a study under an identity of its own. */
export const openIn = (
  page: StudyPage | undefined,
  viewed: ViewedStudy,
  tab?: string,
  origin?: Origin
): void => openCopy(page, { identity: autosave.identify({ id: newId(), origin }), ...viewed }, tab);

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

/** The tab that the sender of a study asked for, if the page has it. */
export function takeWantedTab<Tab extends string>(tabs: Record<Tab, string>): Tab | undefined {
  const tab = wantedTab;
  wantedTab = undefined;
  return tab && tab in tabs ? (tab as Tab) : undefined;
}
