import type { Both, Seat } from '$lib/engine/seat.ts';
import type { Match } from '$lib/game/match.ts';
import { addPlayedOn, chapterOfRound } from '$lib/match/rounds.ts';
import { parseMatch, type MatchRecord, type Opponent } from '$lib/platform/storage/match-record.ts';
import { MAX_CHAPTERS } from '$lib/study/study.ts';
import { START_VIEW, chapterInView } from '$lib/study/view.ts';
import type { Autosave } from '../study/autosave.svelte.ts';
import type { WorkingCopy } from '../study/open-study.svelte.ts';
import { joined, type Played } from './joining.ts';
import { LiveMatch, type LiveMatchServices } from './live-match.svelte.ts';
import { startToStore, storedStart } from './playing-on.ts';

export interface CurrentMatchServices extends LiveMatchServices {
  randomSeed: () => number;
  newId: () => string;
  /** An id for the study of a whole match. */
  newMatchId: () => string;
  autosave: Pick<Autosave, 'latest' | 'revise'>;
  wording: {
    names: (record: MatchRecord) => Both<string>;
    against: (name: string, other: string) => string;
    round: (number: number) => string;
  };
}

/** This tab's match. It outlives the page and a reload, and each of its rounds is added to one study in Recent. */
export class CurrentMatch {
  live: LiveMatch | undefined = $state.raw();
  /** Rounds are added one at a time, each to the study as the last left it. */
  #adding: Promise<unknown> = Promise.resolve();

  constructor(
    stored: unknown,
    private readonly services: CurrentMatchServices
  ) {
    this.#load(parseMatch(stored));
  }

  /** With no seed, one is drawn. */
  start(seed?: number): void {
    this.#begin({
      version: 2,
      seed: seed ?? this.services.randomSeed(),
      seedChosen: seed !== undefined
    }).resume();
  }

  /** The same again: a new match, or another try from the same instant. */
  rematch(): void {
    const { record } = this.live!;
    if (record.version === 3) this.#begin({ ...record, recordings: [''] }).resume();
    else this.start(record.seedChosen ? record.seed : undefined);
  }

  /** Sets up a round, paused, from the instant in view. A match waits meanwhile, and an earlier such round joins its own chapter. */
  playOn(copy: WorkingCopy, seat: Seat, opponent: Opponent): void {
    const { settings, randomSeed } = this.services;
    const earlier = this.live?.record;
    if (earlier?.version === 3 && this.live!.match.winner === undefined && earlier.recordings[0])
      void this.#add(this.live!, 0, false);
    const seed = randomSeed();
    this.#begin({
      version: 3,
      settings: { ...settings, opponent, firstTo: 1 },
      seed,
      study: copy.identity.id,
      from: { ...startToStore(chapterInView(copy), copy.view, seed), chapter: copy.view.chapter, seat },
      waiting: earlier?.version === 3 ? earlier.waiting : earlier
    });
  }

  /** The study that holds a round, seen on that round. One that was played on ends here, and the match that waited is back. */
  async study(round: number): Promise<WorkingCopy> {
    const live = this.live!;
    live.pause();
    const copy = await this.#add(live, round, true);
    if (live.record.version === 3 && this.live === live) this.#load(live.record.waiting);
    return copy;
  }

  #begin(parts: Partial<MatchRecord>): LiveMatch {
    const { settings } = this.services;
    this.#load(parseMatch({ settings, seedChosen: false, recordings: [''], ended: false, ...parts }));
    return this.live!;
  }

  #load(record?: MatchRecord): void {
    const live: LiveMatch | undefined =
      record && new LiveMatch(record, this.services, (round) => void this.#add(live!, round, false));
    this.live = live;
  }

  #played(record: MatchRecord, match: Match, round: number): Played {
    if (record.version === 3) {
      const { chapter, cursor } = storedStart(record.from);
      return { cursor, ...addPlayedOn(cursor, match)(chapter, cursor) };
    }
    const { wording } = this.services;
    const chapter = chapterOfRound(match, wording.round(round + 1), wording.names(record));
    return { chapter, cursor: { ...START_VIEW, frame: match.frame } };
  }

  /** Adds what the study lacks of a round. Unless the round is to be `shown`, the study keeps its own view. */
  #add({ record, finished, match }: LiveMatch, round: number, shown: boolean): Promise<WorkingCopy> {
    const { autosave, wording, newId, newMatchId } = this.services;
    const add = async (): Promise<WorkingCopy> => {
      const played = this.#played(record, finished[round] ?? match, round);
      const latest = record.study === undefined ? undefined : await autosave.latest(record.study);
      const grown =
        latest && joined(latest.study, played, record.version === 3 ? record.from.chapter : round);
      if (grown) return autosave.revise({ ...latest, ...grown, ...(!shown && { view: latest.view }) });

      // The study is yet to be made, or it is gone or full.
      const isWhole = record.version !== 3;
      const rounds = isWhole && !latest ? finished.slice(0, MAX_CHAPTERS - 1) : [];
      const chapters = rounds.map((one, number) => this.#played(record, one, number).chapter);
      const title = isWhole ? wording.against(...wording.names(record)) : '';
      record.study = isWhole ? newMatchId() : newId();
      return autosave.revise({
        identity: { id: record.study },
        ...joined({ title, chapters }, played, round)!
      });
    };
    return (this.#adding = this.#adding.then(add, add));
  }
}
