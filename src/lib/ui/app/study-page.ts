import { onMount } from 'svelte';
import { afterNavigate, beforeNavigate, goto } from '$app/navigation';
import { addressBarOf } from '$lib/platform/address-bar.ts';
import { newId, randomSeed } from '$lib/platform/chance.ts';
import type { StudyPage } from '$lib/platform/storage/recent.ts';
import { makeChapter } from '$lib/study/study.ts';
import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
import { pageFor } from './navigation.ts';
import { pagePath, pageUrl } from './routes.ts';
import { address, autosave, openStudy } from './workspace.ts';

export function blankStudy(page: StudyPage): ViewedStudy {
  const chapter = makeChapter(page === 'editor' ? {} : { deal: { seed: randomSeed(), colours: 4 } });
  const [side] = chapter.sides;
  return newStudy([page === 'match' ? { ...chapter, sides: [side, side] } : chapter]);
}

/**
 * Makes this page a way of working on the open study. Call it while the page initialises. Away from the editor, `firstStudy`
 * takes the place of the newcomer's example.
 */
export function showOpenStudy(page: StudyPage, firstStudy = (): ViewedStudy => blankStudy(page)): void {
  const bar = addressBarOf(pageUrl(page));
  void autosave.flush();
  if (page !== 'match') autosave.page = page;
  let hasArrived = false;
  const stopListening = address.on({ arrived: () => (hasArrived = true) });
  address.follow(bar);
  if (page !== 'editor' && autosave.standingOf().starter)
    openStudy.open({ identity: { id: newId() }, ...firstStudy() });

  /** A URL leads to the page that can show it. That takes this entry's place, or Back would be sent forward again. */
  function follow(): void {
    address.follow(bar);
    const right = hasArrived && bar.isHere() ? pageFor(openStudy.viewed, page) : page;
    hasArrived = false;
    if (right === page) return;
    address.release();
    void goto(pagePath(right), { replaceState: true });
  }

  beforeNavigate(({ type, from, to, cancel }) => {
    if (type === 'link' && to?.route.id === from?.route.id && !to?.url.hash) return cancel();
    if (type !== 'popstate' && type !== 'leave') address.write();
    void autosave.flush();
  });
  afterNavigate(follow);
  onMount(() => {
    const stop = new AbortController();
    for (const type of ['hashchange', 'popstate']) addEventListener(type, follow, { signal: stop.signal });
    return () => {
      stop.abort();
      stopListening();
    };
  });
}
