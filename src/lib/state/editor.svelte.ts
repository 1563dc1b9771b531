import { resolveChain, type Chain } from '$lib/engine/chain.ts';
import { withCell, type Cell, type Field } from '$lib/engine/field.ts';
import type { Rules } from '$lib/engine/rules.ts';
import { paint } from '$lib/study/commands.ts';
import { deleteCell, insertCell } from '$lib/study/field-edits.ts';
import { ChainPlayer, type Pace } from './chain-player.svelte.ts';
import type { OpenStudy } from './open-study.svelte.ts';

export type Tool = 'paint' | 'insert' | 'delete';

/** Painting and stepping the position in view of the open study. */
export class Editor {
  brush: Cell = $state('R');
  tool: Tool = $state('paint');

  /** The chain that the move in view fired, if it fired one. */
  readonly #fired: Chain | undefined;
  /** The field before the chain in view. */
  readonly start: Field;
  readonly rules: Rules;
  readonly chain: Chain;
  readonly player: ChainPlayer;

  constructor(
    readonly open: OpenStudy,
    pace: Pace
  ) {
    this.#fired = $derived(open.turn?.chain.links.length ? open.turn.chain : undefined);
    this.start = $derived.by(() => {
      const { turn } = open;
      if (!turn) return open.content.field;
      return this.#fired || 'cells' in turn.move ? turn.landing.field : turn.after.field;
    });
    this.rules = $derived.by(() => {
      const { carried, allClearHeld } = open.position;
      return { ...open.replay.setup.rules, carried, allClearHeld };
    });
    this.chain = $derived(this.#fired ?? resolveChain(this.start, this.rules));
    this.player = new ChainPlayer(() => this.chain, pace, open);
  }

  /** What a fired chain and the ojama after it have left. */
  get end(): Field | undefined {
    return this.#fired && this.open.position.field;
  }

  /** The field that painting changes: what a move has left, once its chain is over, and otherwise the start. */
  get field(): Field {
    return (this.player.step === this.player.last && this.end) || this.start;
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

  /** Uses the chosen tool on a cell. */
  apply(index: number, cell: Cell = this.brush, gesture?: unknown): void {
    const edit = { paint: withCell, insert: insertCell, delete: deleteCell }[this.tool];
    this.setField(edit(this.field, index, cell), gesture);
  }

  pick(brush: Cell): void {
    this.brush = brush;
    if (this.tool === 'delete') this.tool = 'paint';
  }

  go(node: number): void {
    this.player.stop();
    this.open.go(node);
  }
}
