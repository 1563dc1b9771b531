import { readHash, writeUrl } from '$lib/formats/own/url.ts';
import type { Problem } from '$lib/formats/result.ts';
import type { AddressBar } from '$lib/platform/address-bar.ts';
import { Events } from '../events.ts';
import type { OpenStudy, WorkingCopy } from './open-study.svelte.ts';

/** Safari refuses more than 100 history writes in 30 seconds. */
const WRITE_DELAY = 350;
const RETRY_DELAY = 2000;

export interface AddressServices {
  /** The latest state of the study with this id. */
  find: (id: string) => WorkingCopy | undefined;
  newId: () => string;
}

interface Announced {
  unreadable: Problem;
  /** The player has left the hash that could not be read. */
  mended: void;
  outgrown: void;
  /** The open study fits in a URL again. */
  fitted: void;
  /** The open study has come in by a URL, and not by one of this tab's history entries. */
  arrived: void;
}

/**
 * Keeps the open study in the address bar. Each entry of the browser's history stands for one study, not for one state of
 * it, so Back never rolls work back, and finds even a study that is too large for a URL.
 */
export class Address extends Events<Announced> {
  /** The hash that the address bar held for the open study. It may lag behind the study. */
  hash = '';
  /** The hash before the last write. A reload that began before that write comes back with it. */
  earlierHash = '';
  #bar?: AddressBar;
  #timer?: ReturnType<typeof setTimeout>;
  /** A hash that could not be read. It stays until the player changes something, as a newer version may read it. */
  #unread?: { hash: string; stays: boolean };
  /** The id of the open study, while it is too large for a URL. */
  #outgrown?: string;

  constructor(
    private readonly open: OpenStudy,
    private readonly services: AddressServices
  ) {
    super();
    const moveOn = (): void => {
      if (!this.#unread?.stays) return;
      this.#unread.stays = false;
      this.announce('mended');
    };
    open.on({ moved: () => this.#writeIn(WRITE_DELAY), edited: moveOn, replaced: moveOn });
  }

  /** A page that shows the open study has come up, or its history entry has changed. */
  follow(bar: AddressBar | undefined = this.#bar): void {
    this.#bar = bar;
    if (!bar?.isHere() || bar.hash() === this.#unread?.hash) return;
    if (this.#unread?.stays) this.announce('mended');
    this.#unread = undefined;
    const hash = bar.hash();
    const id = bar.studyId();
    const known = id === undefined ? undefined : this.services.find(id);
    if (known && id !== this.open.identity.id) this.open.open(known);
    else if (!known && hash && hash !== this.hash) {
      const read = readHash(hash);
      if (!read.ok) {
        this.#unread = { hash, stays: true };
        return this.announce('unreadable', read.error);
      }
      this.open.open({ identity: { id: this.services.newId() }, ...read.value });
    }
    this.hash = hash;
    this.#cancel();
    this.#writeIn(0);
    if (!known && hash) this.announce('arrived');
  }

  /** The page is being left. */
  release(): void {
    this.#cancel();
    this.#bar = undefined;
  }

  write(): void {
    this.#cancel();
    const bar = this.#bar;
    if (!bar?.isHere() || this.#unread?.stays) return;
    // A new hash is in the address bar a moment before its event comes, and must not be written over.
    if (bar.hash() !== (this.#unread?.hash ?? this.hash)) return this.follow();

    const written = writeUrl(this.open.viewed, '');
    const { id } = this.open.identity;
    if (!written.ok && this.#outgrown !== id) this.announce('outgrown');
    if (written.ok && this.#outgrown) this.announce('fitted');
    this.#outgrown = written.ok ? undefined : id;
    // Better no hash than one that holds an older study.
    const hash = written.ok ? written.value.slice(1) : '';
    const entry = bar.studyId();
    if (hash === bar.hash() && id === entry) return;
    const isNewEntry = Boolean(this.#unread) || (entry !== undefined && entry !== id);
    if (!bar.write(hash, id, isNewEntry)) return this.#writeIn(RETRY_DELAY);
    this.earlierHash = isNewEntry ? hash : this.hash;
    this.hash = hash;
    this.#unread = undefined;
  }

  #writeIn(delay: number): void {
    if (this.#bar) this.#timer ??= setTimeout(() => this.write(), delay);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
