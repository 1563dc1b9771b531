import type { Family } from '$lib/reading/forms.ts';
import { Store, type StoredRecord } from '../store.ts';

const VERSION = 1;

/** A record's id is the whole form as text, so two tabs or two backups can never disagree about one. */
interface FormRecord extends StoredRecord {
  version: number;
  updated: number;
}

/** A database of its own, for the same reason as the bin's. */
export const formStore = new Store('rensa-lab-forms', 'id', 'forms');
const otherTabs = new BroadcastChannel('rensa-lab-forms');

async function readable(records: FormRecord[]): Promise<Family[]> {
  if (!records.length) return [];
  const { familyOf } = await import('$lib/training/forms/form-text.ts');
  return records
    .filter(({ version }) => version === VERSION)
    .sort((a, b) => b.updated - a.updated)
    .flatMap(({ id }) => familyOf(id) ?? []);
}

/** The library's forms. What changes them rejects when storage is full or blocked, and has then changed nothing. */
class OwnForms {
  /** Newest first. */
  list: Family[] = $state.raw([]);
  /** How many records are damaged or from a newer version. They stay as they are. */
  unreadable: number = $state(0);
  /** Reads take turns, so that an earlier one never has the last word. */
  #reading: Promise<void> = Promise.resolve();
  readonly loaded: Promise<void> = this.#read();

  constructor() {
    otherTabs.onmessage = () => this.#read();
  }

  has(text: string): boolean {
    return this.list.some((family) => family.text === text);
  }

  async keep(text: string, replaces?: string): Promise<void> {
    const record: FormRecord = { version: VERSION, id: text, updated: Date.now() };
    await formStore.transact(async (records) => {
      if (!(await records.get(text))) await records.add(record);
      if (replaces && replaces !== text) await records.delete(replaces);
    });
    await this.#changed();
  }

  async remove(text: string): Promise<void> {
    await formStore.write([], [text]);
    await this.#changed();
  }

  /** Adds the records that are not here yet, whether or not they can be read. Returns how many of them can. */
  async merge(incoming: readonly StoredRecord[]): Promise<number> {
    if (!incoming.length) return 0;
    const added = await formStore.add((present) => {
      const ids = new Set(present.map(({ id }) => id));
      return incoming.filter(({ id }) => !ids.has(id) && ids.add(id));
    });
    await this.#changed();
    return added.filter(({ id }) => this.has(id)).length;
  }

  #changed(): Promise<void> {
    otherTabs.postMessage(null);
    return this.#read();
  }

  #read(): Promise<void> {
    const read = async (): Promise<void> => {
      const records = (await formStore.all()) as FormRecord[];
      this.list = await readable(records);
      this.unreadable = records.length - this.list.length;
    };
    // Where storage is blocked, the library says so.
    return (this.#reading = this.#reading.then(read).catch(() => {}));
  }
}

export const ownForms = new OwnForms();
