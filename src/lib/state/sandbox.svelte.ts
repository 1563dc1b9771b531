import { spreadOjama } from '$lib/engine/landing.ts';
import { isPair, type Deal, type Placement } from '$lib/engine/pair.ts';
import { scatteredRandom } from '$lib/engine/random.ts';
import type { Supply } from '$lib/engine/supply.ts';
import type { Action } from '$lib/platform/bindings.ts';
import { randomSeed } from '$lib/platform/chance.ts';
import { Controller } from '$lib/platform/controller.ts';
import { changeSettings, settings } from '$lib/platform/settings.svelte.ts';
import { studyFrom } from '$lib/study/replay.ts';
import { START_VIEW, makeStudy, type Study } from '$lib/study/study.ts';
import { deleteLine, limitToPairs } from '$lib/study/tree-edits.ts';
import { ROOT } from '$lib/study/tree.ts';
import { notices } from '$lib/ui/parts/common/notices.ts';
import { words } from '$lib/ui/parts/common/text.ts';
import { Session } from './session.svelte.ts';
import { RealTime } from './real-time.svelte.ts';
import { t } from '$lib/ui/pages/sandbox/text.ts';

/** The sandbox's commands, over a session in either mode. */
export class Sandbox {
  readonly session = new Session();
  readonly controller = new Controller((action) => this.#act(action));
  readonly realTime = new RealTime(this.session, this.controller);
  /** Hears every action of the player's first. */
  onaction: (action: Action) => void = () => {};

  constructor() {
    this.start(makeStudy());
  }

  get study(): Study {
    return this.session.study;
  }

  /** A study with no pairs at all is dealt some. */
  start(study: Study): void {
    this.realTime.reset();
    const hasPairs = study.deal || study.queue.some(isPair);
    this.session.start(hasPairs ? study : { ...study, deal: this.#newDeal() });
  }

  /** Whatever replaces played moves can be taken back. */
  open(study: Study, message: string = words.opened): void {
    const before = this.study;
    this.start(study);
    if (before.tree.length)
      notices.show({ text: message, action: { label: t.bringBack, run: () => this.start(before) } });
  }

  deal(choice: Partial<Deal> = {}, parts: Partial<Study> = {}): void {
    const { field, rules } = this.study;
    this.open(makeStudy({ field, rules, deal: { ...this.#newDeal(), ...choice }, ...parts }), t.dealt);
  }

  setSupply({ queue, deal }: Supply): void {
    const tree = deal ? this.session.tree : limitToPairs(this.session.tree, queue.filter(isPair).length);
    const study = { ...this.study, queue, deal, tree };
    if (tree.length < this.session.tree.length) this.open(study, t.deleted);
    else this.start(study);
  }

  keepDealing(): void {
    this.setSupply({ queue: this.study.queue, deal: this.#newDeal() });
  }

  go(id: number): void {
    this.realTime.reset();
    this.session.go(id);
    if (id === ROOT) this.session.seconds = START_VIEW.seconds;
  }

  deleteLine(): void {
    const { tree, node } = this.session;
    const before = this.study;
    this.#act('undo');
    this.session.tree = deleteLine(tree, node);
    this.start(this.study);
    notices.show({ text: t.deleted, action: { label: t.bringBack, run: () => this.start(before) } });
  }

  place(placement: Placement): void {
    this.realTime.reset();
    this.session.play({ placement });
  }

  dropOjama(count: number): void {
    this.realTime.reset();
    this.session.play(spreadOjama(count, scatteredRandom(randomSeed())));
  }

  setMode(realTime: boolean): void {
    this.go(this.session.node);
    changeSettings({ realTime });
  }

  pointAt(column: number): void {
    if (settings.realTime) this.controller.column = column;
    else this.session.pointAt(column);
  }

  /** The board in view as a study for the editor: before its chain if that is being stepped through. */
  positionInView(): Study {
    const { turn, position, player, landed } = this.session;
    if (!turn || player.step >= player.last) return studyFrom(this.study, position);
    const [first] = turn.chain.links;
    const before = { ...position, field: landed, carried: first.carried, allClearHeld: this.#heldBefore() };
    return { ...studyFrom(this.study, before), view: { ...START_VIEW, step: player.step } };
  }

  #heldBefore(): boolean {
    const { replay, tree, node, line } = this.session;
    return replay.positionAt(tree, line.find(({ id }) => id === node)!.parent).allClearHeld;
  }

  #newDeal(): Deal {
    return { seed: randomSeed(), colours: this.study.deal?.colours ?? 4 };
  }

  #act(action: Action): void {
    const { session, realTime } = this;
    this.onaction(action);
    if (action === 'hint') return;
    if (action === 'pause') realTime[realTime.running || !settings.realTime ? 'pause' : 'resume']();
    else if (action === 'undo' || action === 'redo') {
      realTime.reset();
      session[action]();
    } else if (action === 'retry' || action === 'deal') {
      if (action === 'retry') this.go(ROOT);
      else this.deal();
      if (settings.realTime) realTime.resume();
    } else if (settings.realTime) realTime.resume();
    else session.press(action);
  }
}
