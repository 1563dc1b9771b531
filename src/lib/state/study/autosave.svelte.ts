import { untrack } from 'svelte';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import type { Origin, RecentRecord, RecentStore, SoloPage } from '$lib/platform/storage/recent.ts';
import type { Standing } from '$lib/platform/storage/tab-study.ts';
import { isBlank } from '$lib/study/study.ts';
import { Events } from '../events.ts';
import type { Identity, OpenStudy, WorkingCopy } from './open-study.svelte.ts';

/** A drag or a run of moves is written once. */
const WRITE_DELAY = 150;

export interface AutosaveServices {
  recent: RecentStore;
  /** Notes which study this tab has open, for after a reload. */
  remember: (standing: Standing, stored: string) => void;
  newId: () => string;
  now: () => number;
}

interface Announced {
  /** Another tab has changed the same study, so Recent now holds both versions. */
  forked: void;
  /** Recent was full, and a study that is more than a game has moved to the bin. */
  crowded: void;
}

/** Keeps in Recent every study that the player changes, and knows where each study of this tab stands in storage. */
export class Autosave extends Events<Announced> {
  /** Where the player last worked on a solo chapter, which is where Recent opens one again. */
  page: SoloPage = 'editor';
  /** Whether this tab's work would outlive it. It is `saving` only while the database takes what the journal could not. */
  status: 'saved' | 'saving' | 'failed' = $state('saved');
  readonly #standings = new WeakMap<Identity, Standing>();
  readonly #changed = new Map<Identity, WorkingCopy>();
  /** The latest state of each study that has been open in this tab. */
  readonly #seen = new Map<string, WorkingCopy>();
  /** Recent as it was when the page loaded, for the history entries from before then. */
  #earlier: RecentRecord[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly open: OpenStudy,
    private readonly services: AutosaveServices
  ) {
    super();
    this.#seen.set(open.identity.id, open.copy);
    open.on({
      edited: (copy) => {
        this.#amend(copy.identity, { starter: false });
        this.#changed.set(copy.identity, copy);
      },
      moved: () => {
        this.#seen.set(open.identity.id, open.copy);
        this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY);
      }
    });
  }

  /** Starts the tab on a study. One whose last change never reached Recent is written again. */
  resume(copy: WorkingCopy, records: RecentRecord[]): void {
    this.#earlier = records;
    this.open.startOn(copy);
    this.#cancel();
    const { revision, replaces } = this.standingOf();
    if (replaces && !records.some((record) => record.revision === revision)) void this.keep();
  }

  standingOf(identity: Identity = this.open.identity): Standing {
    return this.#standings.get(identity) ?? identity;
  }

  /** An identity for a study that comes into this tab. */
  identify(standing: Standing): Identity {
    const identity = { id: standing.id };
    this.#standings.set(identity, standing);
    return identity;
  }

  /** The latest that this tab knows of a study. */
  find(id: string): WorkingCopy | undefined {
    const record = this.#earlier.find((other) => other.id === id);
    return this.#seen.get(id) ?? (record && this.copyOf(record));
  }

  /** A record that this tab wrote itself goes on under the identity that wrote it. */
  copyOf({ id, revision, origin, study }: RecentRecord): WorkingCopy | undefined {
    const seen = this.#seen.get(id);
    if (seen && this.standingOf(seen.identity).revision === revision) return seen;
    const read = restoreStudy(study);
    return read.ok ? { identity: this.identify({ id, revision, origin }), ...read.value } : undefined;
  }

  /** A study as it now is: the open one, or else its newest version in Recent, whichever tab wrote that. */
  async latest(id: string): Promise<WorkingCopy | undefined> {
    await this.flush();
    const { records } = await this.services.recent.list();
    if (id === this.open.identity.id) return this.open.copy;
    const record = records.find((other) => other.id === id);
    return (record && this.copyOf(record)) ?? this.find(id);
  }

  /**
   * Keeps what a live game has made of a study, and opens nothing. One that is not open goes on under a new identity, so
   * that the version which undo may bring back cannot write over it.
   */
  revise({ identity, ...viewed }: WorkingCopy): WorkingCopy {
    const isOpen = identity === this.open.identity;
    const copy = { identity: isOpen ? identity : this.identify(this.standingOf(identity)), ...viewed };
    if (isOpen) this.open.runOnWhole(() => viewed);
    else {
      this.#seen.set(identity.id, copy);
      this.#changed.set(copy.identity, copy);
    }
    void this.flush();
    return copy;
  }

  /** The player has taken up the newcomer's example. */
  adopt(): void {
    this.#amend(this.open.identity, { starter: false });
  }

  /** The open study has been saved to the library. */
  setOrigin(origin: Origin): Promise<void> {
    this.#amend(this.open.identity, { origin, starter: false });
    return this.standingOf().revision ? this.keep() : this.flush();
  }

  /** A study in Recent has been saved to the library, so its next save can replace that. */
  setOriginOf(record: RecentRecord, origin: Origin): Promise<void> {
    this.services.recent.put({ ...record, origin, replaces: [] });
    const copy = this.copyOf(record);
    if (copy) this.#amend(copy.identity, { origin });
    return this.flush();
  }

  /** Puts a study in Recent, changed or not. */
  keep(copy: WorkingCopy = this.open.copy): Promise<void> {
    this.#changed.set(copy.identity, copy);
    return this.flush();
  }

  /** A study as it now is, under a new revision. */
  recordOf({ identity, ...viewed }: WorkingCopy): RecentRecord {
    const { newId, now } = this.services;
    const { id, origin } = this.standingOf(identity);
    return {
      version: 1,
      id,
      revision: newId(),
      updated: now(),
      page: this.page,
      study: storeStudy(viewed),
      origin
    };
  }

  /** Journals every change before it returns. Resolves once the database has taken them, or refused. */
  async flush(): Promise<void> {
    const { open, services } = this;
    const { recent } = services;
    this.#cancel();
    if (this.#changed.has(open.identity)) this.#changed.set(open.identity, open.copy);
    const written = new Map([...this.#changed].map(([identity, copy]) => [identity, this.#write(copy)]));
    this.#changed.clear();
    services.remember(this.standingOf(), written.get(open.identity)?.study ?? storeStudy(open.viewed));
    this.#report('saving');

    const arrivals = await recent.drain().catch(() => undefined);
    if (!arrivals) return this.#report('failed');
    this.status = recent.journal.holdsAll ? 'saved' : 'saving';
    for (const [identity, record] of written)
      if (this.standingOf(identity).revision === record?.revision)
        this.#amend(identity, { replaces: undefined });
    // A failure here only leaves Recent too long until the next study comes.
    const tidied = arrivals.length ? await recent.tidy(arrivals).catch(() => undefined) : undefined;
    if (tidied?.work.length) this.announce('crowded');
    if (tidied?.forked.some(({ id }) => this.#seen.has(id))) this.announce('forked');
  }

  #write(copy: WorkingCopy): RecentRecord | undefined {
    const { revision, replaces = [] } = this.standingOf(copy.identity);
    if (!revision && isBlank(copy.study)) return;
    const record = { ...this.recordOf(copy), replaces: revision ? [...replaces, revision] : [] };
    this.services.recent.put(record);
    this.#amend(copy.identity, { revision: record.revision, replaces: record.replaces });
    return record;
  }

  /** A failure stands while it is tried again. */
  #report(otherwise: 'saving' | 'failed'): void {
    if (this.services.recent.journal.holdsAll) this.status = 'saved';
    else if (untrack(() => this.status) !== 'failed') this.status = otherwise;
  }

  #amend(identity: Identity, changes: Partial<Standing>): void {
    this.#standings.set(identity, { ...this.standingOf(identity), ...changes });
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
