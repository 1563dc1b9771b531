import { onMount } from 'svelte';
import { afterNavigate, beforeNavigate } from '$app/navigation';
import { addressBarOf } from '$lib/platform/address-bar.ts';
import { newId, randomSeed } from '$lib/platform/chance.ts';
import type { StudyPage } from '$lib/platform/storage/recent.ts';
import { makeChapter } from '$lib/study/study.ts';
import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
import { pageUrl } from './routes.ts';
import { address, autosave, openStudy } from './workspace.ts';

export const blankStudy = (page: StudyPage): ViewedStudy =>
  newStudy([makeChapter(page === 'sandbox' ? { deal: { seed: randomSeed(), colours: 4 } } : {})]);

/** Makes this page a way of working on the open study. Call it while the page initialises. */
export function showOpenStudy(page: StudyPage): void {
  const bar = addressBarOf(pageUrl(page));
  void autosave.flush();
  autosave.page = page;
  address.follow(bar);
  if (page === 'sandbox' && autosave.standingOf().starter)
    openStudy.open({ identity: { id: newId() }, ...blankStudy(page) });

  beforeNavigate(({ type, from, to, cancel }) => {
    if (type === 'link' && to?.route.id === from?.route.id && !to?.url.hash) return cancel();
    if (type !== 'popstate' && type !== 'leave') address.write();
    void autosave.flush();
  });
  afterNavigate(() => address.follow(bar));
  onMount(() => {
    const stop = new AbortController();
    for (const type of ['hashchange', 'popstate'])
      addEventListener(type, () => address.follow(bar), { signal: stop.signal });
    return () => stop.abort();
  });
}
