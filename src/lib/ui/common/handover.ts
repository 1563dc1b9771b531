import { goto } from '$app/navigation';
import type { Study } from '$lib/study/study.ts';
import { pagePath, type PageName } from './routes.ts';

let waiting: Study | undefined;

/** Goes to another page with a study. It is handed over in memory, since it may be too large for a URL. */
export function openIn(page: PageName, study: Study): void {
  waiting = study;
  void goto(pagePath(page));
}

export function takeHandedStudy(): Study | undefined {
  const study = waiting;
  waiting = undefined;
  return study;
}
