import { storeStudy } from '$lib/formats/own/stored.ts';
import {
  studyOfRecent,
  type Origin,
  type RecentRecord,
  type RecentStore,
  type StudyPage
} from '$lib/platform/storage/recent.ts';
import { isBlank } from '$lib/study/study.ts';
import { Events } from '../events.ts';
import type { Identity, OpenStudy, WorkingCopy } from './open-study.svelte.ts';

/** A drag or a run of moves is written once. */
const WRITE_DELAY = 150;

export interface AutosaveServices {
  recent: RecentStore;
  /** Notes which study this tab has open, for after a reload. */
  remember: (copy: WorkingCopy) => void;
  newId: () => string;
  now: () => number;
}

interface Announced {
  /** Another tab has changed the same study, so Recent now holds both versions. */
  forked: void;
  failed: void;
}

export function copyOfRecent(record: RecentRecord): WorkingCopy | undefined {
  const { id, revision, origin } = record;
  const viewed = studyOfRecent(record);
  return viewed && { identity: { id, revision, origin }, ...viewed };
}

/** Keeps in Recent every study that the player changes. One that is only looked at is never written there. */
export class Autosave extends Events<Announced> {
  /** Where the player is working, which is where Recent opens the study again. */
  page: StudyPage = 'editor';
  readonly #unkept = new Map<Identity, WorkingCopy>();
  /** The latest state of each study that has been open in this tab. */
  readonly #seen = new Map<string, WorkingCopy>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly open: OpenStudy,
    private readonly services: AutosaveServices
  ) {
    super();
    this.#seen.set(open.identity.id, open.copy);
    open.on({
      edited: (copy) => {
        copy.identity.starter = false;
        this.#unkept.set(copy.identity, copy);
      },
      moved: () => {
        this.#seen.set(open.identity.id, open.copy);
        this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY);
      }
    });
  }

  /** The latest that this tab knows of a study. */
  find(id: string): WorkingCopy | undefined {
    const seen = this.#seen.get(id);
    if (seen) return seen;
    const record = this.services.recent.list().records.find((other) => other.id === id);
    return record && copyOfRecent(record);
  }

  /** A record that this tab wrote itself goes on under the identity that wrote it. */
  copyOf(record: RecentRecord): WorkingCopy | undefined {
    const seen = this.#seen.get(record.id);
    return seen?.identity.revision === record.revision ? seen : copyOfRecent(record);
  }

  /** The open study has been saved to the library. */
  setOrigin(origin: Origin): void {
    const { copy } = this.open;
    copy.identity.origin = origin;
    copy.identity.starter = false;
    if (copy.identity.revision) this.#unkept.set(copy.identity, copy);
    this.flush();
  }

  /** A study in Recent has been saved to the library, so its next save can replace that. */
  setOriginOf(record: RecentRecord, origin: Origin): void {
    const { recent } = this.services;
    if (recent.has(record.revision) && !recent.put({ ...record, origin })) this.announce('failed');
    const copy = this.copyOf(record);
    if (copy) copy.identity.origin = origin;
    this.flush();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [identity, copy] of this.#unkept) {
      if (this.#keep(identity === this.open.identity ? this.open.copy : copy)) this.#unkept.delete(identity);
      else this.announce('failed');
    }
    this.services.remember(this.open.copy);
  }

  #keep({ identity, study, view }: WorkingCopy): boolean {
    const { recent, newId, now } = this.services;
    const { id, origin, revision: earlier } = identity;
    if (!earlier && isBlank(study)) return true;
    const revision = newId();
    const record = {
      id,
      revision,
      updated: now(),
      page: this.page,
      study: storeStudy({ study, view }),
      origin
    };
    if (!recent.put({ version: 1, ...record })) return false;
    identity.revision = revision;
    if (earlier && recent.has(earlier)) {
      recent.remove(earlier);
      return true;
    }
    recent.prune();
    if (recent.list().records.some((other) => other.id === id && other.revision !== revision))
      this.announce('forked');
    return true;
  }
}
