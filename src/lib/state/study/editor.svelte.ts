import type { Chain } from '$lib/engine/chain.ts';
import { EMPTY_FIELD, withCell, type Cell, type Field, type PlacedCell } from '$lib/engine/field.ts';
import type { Drawing } from '$lib/engine/mark.ts';
import type { Rules } from '$lib/engine/rules.ts';
import {
  mainChain,
  reachableChains,
  withTrigger,
  type MainChain,
  type Trigger
} from '$lib/reading/main-chain.ts';
import { readField, type Reading } from '$lib/reading/read-field.ts';
import { changeSetup, describe, paint } from '$lib/study/chapter-commands.ts';
import { deleteCell, insertCell } from '$lib/study/field-edits.ts';
import { marksAt } from '$lib/study/marks.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';
import type { OpenStudy } from './open-study.svelte.ts';
import type { Pen } from './pen.svelte.ts';

export type Tool = 'paint' | 'insert' | 'delete';

/** Painting and stepping the position in view of the open study. */
export class Editor {
  brush: Cell = $state('R');
  tool: Tool = $state('paint');
  /** The field is being marked, not painted. */
  marking: boolean = $state(false);
  /** Made by the mark tools, which load on first use. */
  keptPen: Pen | undefined = $state.raw();
  /** A chain that is kept to compare changes with, and the field and rules that it had. */
  pinned: (MainChain & { field: Field; rules: Rules }) | undefined = $state.raw();

  /** The chain that the move in view fired, if it fired one. */
  readonly #fired: Chain | undefined;
  /** The field before the chain in view, without its trigger. */
  readonly start: Field;
  readonly rules: Rules;
  /** The chains that could be set off in a field that does not pop, the best first. */
  readonly reachable: Required<MainChain>[];
  readonly main: MainChain;
  readonly reading: Reading;
  /** The trigger's puyos, which are never painted. */
  readonly ghosts: PlacedCell[];
  /** `start`, unless floating puyos have had to fall to make room for the trigger. */
  readonly beneath: Field;
  readonly player: ChainPlayer;

  constructor(
    readonly open: OpenStudy,
    settings: { readonly speed: number }
  ) {
    this.#fired = $derived(open.turn?.chain.links.length ? open.turn.chain : undefined);
    this.start = $derived.by(() => {
      const { turn } = open;
      if (!turn) return open.side.field;
      return this.#fired || turn.move.kind === 'edit' ? turn.landing.field : turn.after.field;
    });
    this.rules = $derived.by(() => {
      const { carried, allClearHeld } = open.position;
      return { ...open.replay.setup.rules, carried, allClearHeld };
    });
    const picked = $derived(open.trigger);
    this.reachable = $derived(reachableChains(this.start, this.rules));
    this.main = $derived.by(() => {
      if (this.#fired) return { chain: this.#fired };
      const chosen = this.reachable.find(
        ({ trigger }) => trigger.column === picked?.column && trigger.colour === picked.colour
      );
      return chosen ?? this.reachable[0] ?? mainChain(this.start, this.rules);
    });
    this.reading = $derived(readField(this.start, this.main, this.rules));
    const armed = $derived(this.trigger && withTrigger(this.start, this.trigger));
    this.ghosts = $derived(armed?.added ?? []);
    this.beneath = $derived(
      armed?.added.reduce((field, { index }) => withCell(field, index, '.'), armed.field) ?? this.start
    );
    this.player = new ChainPlayer(() => this.chain, settings, open);
  }

  get chain(): Chain {
    return this.main.chain;
  }

  get pen(): Pen | undefined {
    return this.marking ? this.keptPen : undefined;
  }

  get drawings(): Drawing[] {
    return this.pen?.shown ?? marksAt(this.open.chapter, this.open.node, this.player.step);
  }

  get trigger(): Trigger | undefined {
    return this.main.trigger;
  }

  /** What a fired chain and the ojama after it have left. */
  get end(): Field | undefined {
    return this.#fired && this.open.position.field;
  }

  /** The field that painting changes: what a move has left, once its chain is over, and otherwise the start. */
  get field(): Field {
    return (this.player.step === this.player.end && this.end) || this.start;
  }

  /** False while a later link is in view, when the cell under the pointer is not the one that would change. */
  get showsField(): boolean {
    return !this.player.step || this.field === this.end;
  }

  /** Returns the function that ends it. */
  connect(): () => void {
    const stop = this.open.on({ replaced: () => this.player.stop() });
    return () => {
      stop();
      this.player.stop();
    };
  }

  setField(field: Field, gesture?: unknown): void {
    this.player.stop();
    this.open.run(paint(field), gesture);
    if (!this.#fired) this.player.go(0);
  }

  /** An example's title describes its field, so it goes too. */
  clear(exampleTitles: readonly string[]): void {
    const gesture = {};
    this.setField(EMPTY_FIELD, gesture);
    if (!this.open.turn && exampleTitles.includes(this.open.chapter.title))
      this.open.run(describe({ title: '' }), gesture);
  }

  togglePin(): void {
    this.pinned = this.pinned
      ? undefined
      : { ...this.main, field: this.start, rules: this.open.chapter.rules };
    this.player.go(0);
  }

  restorePinned(): void {
    if (!this.pinned) return;
    const gesture = {};
    this.open.run(changeSetup({ rules: this.pinned.rules }), gesture);
    this.setField(this.pinned.field, gesture);
    if (this.pinned.trigger) this.pickTrigger(this.pinned.trigger);
  }

  pickTrigger({ column, colour }: Pick<Trigger, 'column' | 'colour'>): void {
    const best = this.reachable[0]?.trigger;
    this.player.stop();
    this.open.trigger = column === best?.column && colour === best.colour ? undefined : { column, colour };
  }

  /** Uses the chosen tool on a cell. */
  apply(index: number, cell: Cell = this.brush, gesture?: unknown): void {
    const edit = { paint: withCell, insert: insertCell, delete: deleteCell }[this.tool];
    this.setField(edit(this.field, index, cell), gesture);
  }

  pick(brush: Cell): void {
    this.brush = brush;
    this.marking = false;
    if (this.tool === 'delete') this.tool = 'paint';
  }

  go(node: number): void {
    this.player.stop();
    this.open.go(node);
  }
}
