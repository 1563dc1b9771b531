// The tab's one open study, with what keeps it and what puts it in the address bar.
import { checksum } from '$lib/formats/own/seal.ts';
import { restoreStudy } from '$lib/formats/own/stored.ts';
import { newId } from '$lib/platform/chance.ts';
import { migrateDraft } from '$lib/platform/storage/drafts.ts';
import { bin, binned } from '$lib/platform/storage/library/bin.ts';
import { library } from '$lib/platform/storage/store.ts';
import { recent, type RecentRecord } from '$lib/platform/storage/recent.ts';
import { loadTabStudy, saveTabStudy, type TabStudy } from '$lib/platform/storage/tab-study.ts';
import { Address } from '$lib/state/study/address.ts';
import { Autosave } from '$lib/state/study/autosave.svelte.ts';
import { OpenStudy, type WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
import { EXAMPLES } from '$lib/study/examples.ts';
import { makeChapter } from '$lib/study/study.ts';
import { newStudy } from '$lib/study/view.ts';
import { notices } from './notices.ts';
import { pagePath } from './routes.ts';
import { words } from './text.ts';
import { noticeText } from './notice-text.ts';

const wasReloaded = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type ===
  'reload';

const starter = { identity: { id: newId() }, ...newStudy([makeChapter({ field: EXAMPLES.gtr })]) };

export const openStudy = new OpenStudy(starter);
export const autosave: Autosave = new Autosave(openStudy, {
  recent,
  newId,
  now: Date.now,
  remember: (identity, study) =>
    saveTabStudy({ identity, study, hash: address.hash, earlierHash: address.earlierHash })
});
export const address: Address = new Address(openStudy, { find: (id) => autosave.find(id), newId });

/** A study that was too long for session storage is in Recent if it was changed, and otherwise in the library. */
async function copyOfTab(
  { identity, study }: TabStudy,
  records: RecentRecord[]
): Promise<WorkingCopy | undefined> {
  const versions = records.filter(({ id }) => id === identity.id);
  const record = versions.find(({ revision }) => revision === identity.revision) ?? versions[0];
  if (!study && record) return autosave.copyOf(record);
  const entry = !study && identity.origin && (await library.get(identity.origin.id).catch(() => undefined));
  const read = restoreStudy(study ?? (entry as { study?: string } | undefined)?.study ?? '');
  return read.ok ? { identity: autosave.identify(identity), ...read.value } : undefined;
}

/** Worded when it is shown, since the player's language is not known yet. */
const tellAtStart = (problem: 'cannotResume' | 'lastChangeLost'): void =>
  notices.show({
    problem: true,
    standing: true,
    get text() {
      return noticeText[problem];
    }
  });

let unkeptWorks = 0;

/** For work that is in no study yet. The browser asks before it leaves, until what this returns is called. */
export function askBeforeLeaving(): () => void {
  unkeptWorks++;
  return () => void unkeptWorks--;
}

/** Opens what this tab had open; or else the study changed last, in any tab; or else an example. Call it before any page. */
export async function resumeWork(): Promise<void> {
  const here = location.pathname.startsWith(pagePath('sandbox')) ? 'sandbox' : 'editor';
  const there = here === 'sandbox' ? 'editor' : 'sandbox';
  const now = Date.now();
  migrateDraft(there, () => localStorage, recent, now - 1);
  migrateDraft(there, () => sessionStorage, recent, now - 1);
  migrateDraft(here, () => localStorage, recent, now);
  const draft = migrateDraft(here, () => sessionStorage, recent, now);
  // What the database refuses stays in the journal, and is listed from there.
  await recent.drain().catch(() => {});
  const { records, outdated, error } = await recent.list();
  recent.moveToBin(outdated).catch(() => {});

  const own = loadTabStudy();
  const copy = draft ? autosave.copyOf(draft.record) : own && (await copyOfTab(own, records));
  if (draft) address.hash = draft.hash;
  else if (own && copy)
    address.hash = wasReloaded() && location.hash === `#${own.earlierHash}` ? own.earlierHash : own.hash;
  const example = { ...starter, identity: autosave.identify({ id: newId(), starter: true }) };
  autosave.resume(copy ?? (records[0] && autosave.copyOf(records[0])) ?? example, records);
  const isLost =
    own?.identity.replaces &&
    !own.study &&
    !records.some(({ revision }) => revision === own.identity.revision);
  if (error && !copy && !location.hash) tellAtStart('cannotResume');
  else if (isLost) tellAtStart('lastChangeLost');

  for (const leaving of ['beforeunload', 'pagehide', 'popstate'])
    addEventListener(leaving, (event) => {
      // A box that takes its text only once it is left may still have the caret.
      (document.activeElement as HTMLElement | null)?.blur();
      void autosave.flush();
      // Of the three only `beforeunload` can be stopped, whereupon the browser asks before it leaves.
      if (autosave.status !== 'saved' || unkeptWorks) event.preventDefault();
    });
  document.addEventListener('visibilitychange', () => document.hidden && autosave.flush());
}

export function offerUndo(text: string, lasting?: boolean): void {
  const notice = { text, lasting, action: { label: words.undo, run: () => openStudy.undo() } };
  notices.show(notice);
  // After any other change, Undo would take back something else.
  const withdraw = (): void => {
    notices.withdraw(notice);
    stop();
  };
  const stop = openStudy.on({ edited: withdraw, replaced: withdraw });
}

openStudy.on({
  replanted: ({ cut, recoloured }) => offerUndo(noticeText.replanted(cut, recoloured)),
  replaced: () => notices.dropInputProblem()
});
openStudy.safeguard = (copy) => {
  const record = autosave.recordOf(copy);
  // Named by its content, so that presses in quick succession make one copy.
  const revision = `${record.id}-${checksum(record.study)}`;
  return bin.write([binned({ ...record, revision }, 'removed')]).then(
    () => (notices.show({ text: noticeText.rewound }), true),
    () => (notices.problem(noticeText.cannotRewind), false)
  );
};
autosave.on({
  forked: () => notices.show({ text: noticeText.forked, lasting: true }),
  crowded: () => notices.show({ text: noticeText.crowded, lasting: true })
});
const outgrown = {
  problem: true,
  standing: true,
  get text() {
    return noticeText.outgrown;
  }
};
address.on({
  fitted: () => notices.withdraw(outgrown),
  outgrown: () => {
    // It would hide a graver notice, such as that a change is lost.
    if (!notices.current?.problem) notices.show(outgrown);
    // The address bar is what holds a study that is only looked at.
    const { revision, origin } = autosave.standingOf();
    if (!revision && !origin) void autosave.keep();
  },
  mended: () => notices.dropInputProblem(),
  unreadable: (problem) =>
    import('./problem-text.ts').then(
      ({ problemText }) => notices.problem(problemText(problem)),
      () => notices.problem(problem.message)
    )
});
