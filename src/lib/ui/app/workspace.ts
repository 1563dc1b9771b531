// The tab's one open study, with what keeps it and what puts it in the address bar.
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import { newId } from '$lib/platform/chance.ts';
import { migrateDraft } from '$lib/platform/storage/drafts.ts';
import { recent } from '$lib/platform/storage/recent.ts';
import { storageHealth } from '$lib/platform/storage/web-storage.svelte.ts';
import { loadTabStudy, saveTabStudy } from '$lib/platform/storage/tab-study.ts';
import { Address } from '$lib/state/study/address.ts';
import { Autosave, copyOfRecent } from '$lib/state/study/autosave.ts';
import { OpenStudy, type WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
import { EXAMPLES } from '$lib/study/examples.ts';
import { makeChapter } from '$lib/study/study.ts';
import { newStudy } from '$lib/study/view.ts';
import { notices } from './notices.ts';
import { pagePath } from './routes.ts';
import { words } from './text.ts';

const wasReloaded = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type ===
  'reload';

/** What this tab had open; or else the study changed last, in any tab; or else an example. */
function whereWeLeftOff(): { copy: WorkingCopy; hash?: string } {
  const here = location.pathname.startsWith(pagePath('sandbox')) ? 'sandbox' : 'editor';
  const there = here === 'sandbox' ? 'editor' : 'sandbox';
  const now = Date.now();
  migrateDraft(there, () => localStorage, recent, now - 1);
  migrateDraft(there, () => sessionStorage, recent, now - 1);
  migrateDraft(here, () => localStorage, recent, now);
  const draft = migrateDraft(here, () => sessionStorage, recent, now);
  if (draft) return { copy: copyOfRecent(draft.record)!, hash: draft.hash };

  const own = loadTabStudy();
  const read = own && restoreStudy(own.study);
  if (own && read?.ok) {
    const hash = wasReloaded() && location.hash === `#${own.earlierHash}` ? own.earlierHash : own.hash;
    return { copy: { identity: own.identity, ...read.value }, hash };
  }
  const [latest] = recent.list().records;
  const starter = {
    identity: { id: newId(), starter: true },
    ...newStudy([makeChapter({ field: EXAMPLES.gtr })])
  };
  return { copy: (latest && copyOfRecent(latest)) ?? starter };
}

const { copy, hash } = whereWeLeftOff();

export const openStudy = new OpenStudy(copy);
export const autosave: Autosave = new Autosave(openStudy, {
  recent,
  newId,
  now: Date.now,
  remember: ({ identity, ...viewed }) =>
    saveTabStudy({
      identity,
      study: storeStudy(viewed),
      hash: address.hash,
      earlierHash: address.earlierHash
    })
});
export const address: Address = new Address(openStudy, { find: (id) => autosave.find(id), newId }, hash);

export function offerUndo(text: string): void {
  const notice = { text, action: { label: words.undo, run: () => openStudy.undo() } };
  notices.show(notice);
  // After any other change, Undo would take back something else.
  const withdraw = (): void => {
    notices.withdraw(notice);
    stop();
  };
  const stop = openStudy.on({ edited: withdraw, replaced: withdraw });
}

openStudy.on({
  replanted: ({ cut, recoloured }) => offerUndo(words.replanted(cut, recoloured)),
  rewinding: () => {
    autosave.flush();
    const record = recent.list().records.find(({ revision }) => revision === openStudy.identity.revision);
    if (record) void import('../parts/library/commands.ts').then(({ copyToBin }) => copyToBin(record));
  }
});
autosave.on({
  forked: () => notices.show({ text: words.forked, lasting: true }),
  failed: () => (storageHealth.failing = true)
});
address.on({
  outgrown: () => notices.problem(words.outgrown),
  unreadable: (problem) =>
    import('./problem-text.ts').then(
      ({ problemText }) => notices.problem(problemText(problem)),
      () => notices.problem(problem.message)
    )
});
for (const leaving of ['pagehide', 'popstate'])
  addEventListener(leaving, () => {
    // A box that takes its text only once it is left may still have the caret.
    (document.activeElement as HTMLElement | null)?.blur();
    autosave.flush();
  });
document.addEventListener('visibilitychange', () => document.hidden && autosave.flush());
