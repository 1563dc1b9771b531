import { isEmptyField, type Field } from '$lib/engine/field.ts';
import { spreadOjama } from '$lib/engine/landing.ts';
import { pairMove, timesOf } from '$lib/engine/move.ts';
import type { Deal, Placement } from '$lib/engine/pair.ts';
import { scatteredRandom } from '$lib/engine/random.ts';
import { dealFor } from '$lib/engine/sequence.ts';
import type { Supply } from '$lib/engine/supply.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import type { Settings } from '$lib/platform/storage/settings-schema.ts';
import { redeal } from '$lib/study/commands/line-commands.ts';
import { changeSetup, deleteLine, type ChapterCommand } from '$lib/study/commands/chapter-commands.ts';
import { addChapters, hasRoomFor } from '$lib/study/commands/guide-commands.ts';
import { isGuide, makeChapter } from '$lib/study/study.ts';
import { ROOT } from '$lib/study/tree.ts';
import { Events } from '../events.ts';
import type { Identity, OpenStudy } from '../study/open-study.svelte.ts';
import { RealTime, type RealTimeServices } from './real-time.svelte.ts';
import { Session } from './session.svelte.ts';

export interface SandboxServices extends RealTimeServices {
  changeSettings: (changes: Partial<Settings>) => void;
  randomSeed: () => number;
  newId: () => string;
}

interface Announced {
  /** The player has pressed something. It is announced before it is carried out. */
  action: Action;
  /** New pairs are about to take the place of some work, which is to stay in Recent. */
  dealing: void;
  dealt: void;
  dealtChapter: void;
  deleted: void;
}

/** Playing on the open study, in thinking mode or in real time. */
export class Sandbox extends Events<Announced> {
  readonly session: Session;
  readonly controller: Controller;
  readonly realTime: RealTime;

  constructor(
    readonly open: OpenStudy,
    private readonly services: SandboxServices
  ) {
    super();
    this.session = new Session(open, services);
    this.controller = new Controller(services.settings, (action) => this.#act(action));
    this.realTime = new RealTime(this.session, this.controller, services);
  }

  /** Returns the function that ends it. */
  connect(): () => void {
    // The editor may have moved the cursor.
    if (timesOf(this.open.tree).some(({ seconds }) => seconds !== undefined)) this.realTime.followCursor();
    let { id } = this.open.identity;
    const stop = this.open.on({
      edited: ({ identity }) => (id = identity.id),
      replaced: () => {
        this.#interrupt();
        // Another study brings its own clock.
        if (id === this.open.identity.id) this.realTime.followCursor();
        id = this.open.identity.id;
      }
    });
    return () => {
      stop();
      this.#interrupt();
    };
  }

  /** Pairs that replace moves, a written queue or a painted field start another study, or in a guide another chapter. */
  deal(choice: Partial<Deal> = {}, field?: Field): void {
    const deal = { ...this.#newDeal(field), ...choice };
    const { study, side } = this.open;
    const replacesWork = this.open.tree.length || side.queue.length || (field && !isEmptyField(side.field));
    if (replacesWork && isGuide(study) && hasRoomFor(study, 1)) {
      const chapter = makeChapter({ field: field ?? side.field, rules: this.open.chapter.rules, deal });
      this.open.runOnWhole(addChapters([chapter]));
      return this.announce('dealtChapter');
    }
    if (replacesWork) this.announce('dealing');
    this.#run(redeal(deal, field), replacesWork ? { id: this.services.newId() } : undefined);
    if (replacesWork) this.announce('dealt');
  }

  setSupply({ queue, deal }: Supply): void {
    this.#run(changeSetup({ queue, deal }));
  }

  keepDealing(): void {
    this.#run(changeSetup({ deal: this.#newDeal() }));
  }

  go(id: number): void {
    this.#moveCursor(() => this.session.go(id));
  }

  undo(): void {
    this.#moveCursor(() => this.session.undo());
  }

  redo(): void {
    this.#moveCursor(() => this.session.redo());
  }

  deleteLine(): void {
    this.#run(deleteLine);
    this.announce('deleted');
  }

  place(placement: Placement): void {
    this.realTime.reset();
    this.session.play(pairMove(placement));
  }

  dropOjama(count: number): void {
    this.realTime.reset();
    this.session.play(spreadOjama(count, scatteredRandom(this.services.randomSeed())));
  }

  setMode(realTime: boolean): void {
    this.go(this.open.node);
    this.services.changeSettings({ realTime });
  }

  pointAt(column: number): void {
    if (!this.services.settings.realTime) this.session.pointAt(column);
  }

  #interrupt(): void {
    this.realTime.reset();
    this.session.rest();
  }

  #run(command: ChapterCommand, identity?: Identity): void {
    this.#interrupt();
    this.open.run(command, undefined, identity);
    this.go(this.open.node);
  }

  /** Real time forgets the pair in the air, and takes up the clock of the new position. */
  #moveCursor(move: () => void): void {
    this.realTime.reset();
    move();
    this.realTime.followCursor();
  }

  #newDeal(field: Field = this.open.side.field): Deal {
    return dealFor(field, this.services.randomSeed(), this.open.side.deal?.colours);
  }

  #act(action: Action): void {
    const { session, realTime } = this;
    const timed = this.services.settings.realTime;
    this.announce('action', action);
    if (action === 'hint') return;
    if (action === 'pause') realTime[realTime.running || !timed ? 'pause' : 'resume']();
    else if (action === 'undo' || action === 'redo') this[action]();
    else if (action === 'retry' || action === 'deal') {
      if (action === 'retry') this.go(ROOT);
      else this.deal();
      if (timed) realTime.resume();
    } else if (timed) realTime.resume();
    else session.press(action);
  }
}
