import { onMount } from 'svelte';
import { beforeNavigate, pushState, replaceState } from '$app/navigation';
import { readHash, writeUrl } from '$lib/formats/own/url.ts';
import { loadDraft, saveDraft } from '$lib/platform/drafts.ts';
import type { Study } from '$lib/study/study.ts';
import { receiveStudies, takeHandedStudy } from '$lib/ui/parts/common/handover.ts';
import { notices } from '$lib/ui/parts/common/notices.ts';
import { problemText } from '$lib/ui/parts/common/problem-text.ts';
import { pageUrl, type PageName } from '$lib/ui/parts/common/routes.ts';
import { words } from '$lib/ui/parts/common/text.ts';

/** Browsers refuse more than about ten history writes a second. */
const WRITE_DELAY = 150;

let justReloaded =
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type ===
  'reload';

/** A page that works on one study. */
export interface StudyHolder {
  readonly study: Study;
  /** Takes up a study with nothing to go back to. */
  start(study: Study): void;
  /** Takes up a study in a way that can be undone. */
  open(study: Study): void;
}

/** Keeps a page's study in the address bar and in a local draft. Make one while the component initialises. */
export class Address {
  #hash = '';
  #timer?: ReturnType<typeof setTimeout>;
  #newEntry = false;
  #outgrown = false;

  constructor(
    private readonly page: PageName,
    private readonly holder: StudyHolder
  ) {
    const ownDraft = loadDraft(page, 'sessionStorage');
    const draft = ownDraft ?? loadDraft(page, 'localStorage');
    if (draft) holder.start(draft.study);
    // A reload can come between a change and its write; this tab's draft is then newer than the hash.
    this.#hash = ownDraft && justReloaded ? location.hash.slice(1) : (ownDraft?.hash ?? '');
    justReloaded = false;
    this.#follow(Boolean(draft));
    const handed = takeHandedStudy();
    if (handed) this.#replace(handed, Boolean(draft));

    $effect(() => {
      void holder.study;
      this.#timer ??= setTimeout(() => this.#write(), WRITE_DELAY);
    });
    beforeNavigate(({ type }) => (type === 'popstate' || type === 'leave' ? this.#keep() : this.#write()));
    onMount(() => this.#listen());
  }

  /** Opens a study as a new history entry, so that Back returns to the present one. */
  visit(study: Study): void {
    this.#write();
    this.#replace(study, true);
    this.#newEntry = true;
  }

  #replace(study: Study, hadWork: boolean): void {
    const before = this.holder.study;
    this.holder.open(study);
    if (hadWork)
      notices.show({
        text: words.opened,
        action: { label: words.undo, run: () => this.holder.open(before) }
      });
  }

  #listen(): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('hashchange', () => this.#onPage() && this.#follow(true), { signal });
    addEventListener('pagehide', () => this.#keep(), { signal });
    const leave = receiveStudies(this.page, (study) => this.visit(study));
    return () => {
      stop.abort();
      leave();
      clearTimeout(this.#timer);
    };
  }

  #onPage(): boolean {
    return (location.origin + location.pathname).replace(/index\.html$/, '') === pageUrl(this.page);
  }

  #follow(hasWork: boolean): void {
    const hash = location.hash.slice(1);
    const known = !hash || hash === this.#hash;
    this.#hash = hash;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), WRITE_DELAY);
    if (known) return;
    const read = readHash(hash);
    if (!read.ok) notices.problem(problemText(read.error));
    else if (hasWork) this.holder.open(read.value);
    else this.holder.start(read.value);
  }

  #keep(): void {
    saveDraft(this.page, { study: this.holder.study, hash: this.#hash });
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // A new hash is in the address bar a moment before its event comes, and must not be written over.
    if (this.#onPage() && location.hash.slice(1) !== this.#hash) return this.#follow(true);
    if (this.#onPage()) {
      const written = writeUrl(this.holder.study, pageUrl(this.page));
      if (!written.ok && !this.#outgrown) notices.problem(words.outgrown);
      this.#outgrown = !written.ok;
      // Better no hash than one that holds an older study.
      const url = written.ok ? written.value : pageUrl(this.page);
      if (url !== location.href) (this.#newEntry ? pushState : replaceState)(url, {});
      this.#newEntry = false;
      this.#hash = location.hash.slice(1);
    }
    this.#keep();
  }
}
