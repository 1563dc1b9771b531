import { goto } from '$app/navigation';
import { writeUrl } from '$lib/formats/own/url.ts';
import { isPuzzle, type Study } from '$lib/study/study.ts';
import { pagePath, type PageName } from './routes.ts';

let waiting: Study | undefined;
let wantedTab: string | undefined;
let receiver: { page: PageName; take: (study: Study) => void } | undefined;

/** Opens a study on a page. It is handed over in memory, since it may be too large for a URL. */
export function openIn(page: PageName, study: Study, tab?: string): void {
  if (receiver?.page === page) return receiver.take(study);
  [waiting, wantedTab] = [study, tab];
  void goto(pagePath(page));
}

/** Opens a study where it belongs: a game in the sandbox, a puzzle in training, and a field where the player already is. */
export function openImported(study: Study): void {
  const puzzle = isPuzzle(study) && writeUrl(study, pagePath('train'));
  if (study.tree.length) openIn('sandbox', study);
  else if (puzzle && puzzle.ok) void goto(puzzle.value);
  else openIn(receiver?.page === 'sandbox' ? 'sandbox' : 'editor', study);
}

export function takeHandedStudy(): Study | undefined {
  const study = waiting;
  waiting = undefined;
  return study;
}

/** The tab that the sender of a study asked for, if the page has it. */
export function takeWantedTab<Tab extends string>(tabs: Record<Tab, string>): Tab | undefined {
  const tab = wantedTab;
  wantedTab = undefined;
  return tab && tab in tabs ? (tab as Tab) : undefined;
}

/** The page in view takes its studies directly, until it calls the function that this returns. */
export function receiveStudies(page: PageName, take: (study: Study) => void): () => void {
  receiver = { page, take };
  return () => {
    if (receiver?.take === take) receiver = undefined;
  };
}
