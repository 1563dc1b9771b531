import { resolveChain, type Chain } from '$lib/engine/chain.ts';
import { isColour, type AddedPuyo, type Field, type PlacedCell } from '$lib/engine/field.ts';
import { gridOf } from '$lib/engine/grid.ts';
import { POP_SIZE } from '$lib/engine/groups.ts';
import type { Position, Turn } from '$lib/engine/play.ts';
import type { Rules } from '$lib/engine/rules.ts';
import { isStandard } from '$lib/engine/size.ts';
import { addedOf, keyed } from '$lib/reading/key-puyos.ts';
import { withAdded, type MainChain } from '$lib/reading/main-chain.ts';
import { rankedTriggers, type RankedTrigger } from '$lib/reading/ranked-triggers.ts';
import type { Replay } from '$lib/study/replay.ts';
import type { Chapter } from '$lib/study/study.ts';

/** All that a board or a picture needs to draw a chain. */
export interface ShownChain {
  chain: Chain;
  /** The field before the chain, without its ghosts. */
  beneath: Field;
  /** The puyos that set off a chain that no move has fired. They are never painted. */
  ghosts: readonly PlacedCell[];
  /** What a fired chain and the ojama after it have left. */
  end?: Field;
}

/** A place in a chapter. */
interface Place {
  readonly chapter: Chapter;
  readonly node: number;
  readonly replay: Replay;
  readonly turn?: Turn;
  readonly position: Position;
}

export interface Found {
  field: Field;
  reachable: RankedTrigger[];
}

/** Looks for a large field's triggers elsewhere. What it has found may still be of the field before the last stroke. */
export interface Finder {
  readonly found: Found | undefined;
  forget(): void;
}

/** The chain that the move in view fired, or else the one that some added puyos would set off. */
export class ChainInView implements ShownChain {
  finder: Finder | undefined = $state.raw();
  /** The field as it was painted or played. It is `beneath`, unless floating puyos must fall to make room for the ghosts. */
  readonly start: Field;
  /** The field that the chain is of. It is `start`, unless the finder is behind. */
  readonly searched: Field;
  readonly rules: Rules;
  /** The triggers of a field that does not pop, the best first. */
  readonly reachable: RankedTrigger[];
  /** The chapter's trigger, where it sets off another chain than the best. */
  readonly picked: MainChain['trigger'];
  /** The key puyos, while the intended chain is shown. They go in before `trigger`. */
  readonly keys: AddedPuyo[] | undefined;
  readonly trigger: MainChain['trigger'];
  readonly chain: Chain;
  readonly beneath: Field;
  readonly ghosts: PlacedCell[];
  readonly end: Field | undefined;

  constructor(place: Place) {
    const { replay, turn, position, chapter, node } = $derived(place);
    const fired = $derived(turn?.chain.links.length ? turn.chain : undefined);
    this.start = $derived.by(() => {
      if (!turn) return replay.setup.field;
      return fired || turn.move.kind === 'edit' ? turn.landing.field : turn.after.field;
    });
    // Taken apart first, so that painting leaves the rules the same object.
    const { rules } = $derived(replay.setup);
    const { carried, allClearHeld } = $derived(position);
    this.rules = $derived({ ...rules, carried, allClearHeld });
    const found = $derived(this.finder?.found);
    this.searched = $derived(found?.field ?? this.start);
    this.reachable = $derived(found?.reachable ?? rankedTriggers(this.start, this.rules));
    const { trigger: wanted, intended } = $derived(chapter);
    const isWanted = ({ trigger }: RankedTrigger): boolean =>
      trigger.column === wanted?.column && trigger.colour === wanted.colour;
    this.picked = $derived(this.reachable.slice(1).find(isWanted)?.trigger);
    const lacking = $derived(
      intended?.node === node ? keyed(this.start, intended.added, this.rules) : undefined
    );
    this.keys = $derived(lacking?.keys);
    this.trigger = $derived(lacking?.trigger ?? this.picked ?? this.reachable.at(0)?.trigger);

    const armed = $derived(withAdded(this.searched, addedOf(this), gridOf(this.rules)));
    this.chain = $derived(fired ?? resolveChain(armed.field, this.rules));
    this.beneath = $derived(this.finding ? this.start : armed.beneath);
    this.ghosts = $derived(armed.added);
    this.end = $derived(fired && position.field);
  }

  get finding(): boolean {
    return this.searched !== this.start;
  }

  /** For what cannot wait for the finder: the chain of `start` is worked out here instead. */
  catchUp(): void {
    if (this.finding) this.finder!.forget();
  }

  /** Whether the field has the puyos for one net link more than its main chain. If not, no search need be loaded. */
  get mayHoldMore(): boolean {
    if (!isStandard(this.rules)) return false;
    const main = this.reachable.at(0);
    if (!main && this.chain.links.length) return false;
    const puyos = this.start.filter(isColour).length + (main?.trigger.count ?? 0);
    return puyos >= POP_SIZE * ((main?.links ?? 0) + 1);
  }
}
