import { goto } from '$app/navigation';
import { isStandard } from '$lib/engine/size.ts';
import { newId } from '$lib/platform/chance.ts';
import type { Origin, SoloPage, StudyPage } from '$lib/platform/storage/recent.ts';
import type { WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
import { isGuide, isMatch, type Study } from '$lib/study/study.ts';
import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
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

/** The tab that the sender of a study asked for, if the page has it. */
export function takeWantedTab<Tab extends string>(tabs: Record<Tab, string>): Tab | undefined {
  const tab = wantedTab;
  wantedTab = undefined;
  return tab && tab in tabs ? (tab as Tab) : undefined;
}
