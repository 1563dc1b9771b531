import { resolveChain, type Chain } from '$lib/engine/chain.ts';
import type { Field, PlacedCell } from '$lib/engine/field.ts';
import type { Position, Turn } from '$lib/engine/play.ts';
import type { Rules } from '$lib/engine/rules.ts';
import {
  puyosOf,
  reachableChains,
  withAdded,
  type AddedPuyo,
  type MainChain
} from '$lib/reading/main-chain.ts';
import type { Replay } from '$lib/study/replay.ts';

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

/** A place in a chapter, and the trigger that is picked there in place of the best one. */
interface Place {
  readonly replay: Replay;
  readonly turn?: Turn;
  readonly position: Position;
  readonly trigger?: AddedPuyo;
}

/** The chain that the move in view fired, or else the one that some added puyos would set off. */
export class ChainInView implements ShownChain {
  /** The field as it was painted or played. It is `beneath`, unless floating puyos must fall to make room for the ghosts. */
  readonly start: Field;
  readonly rules: Rules;
  /** The chains that could be set off in a field that does not pop, the best first. */
  readonly reachable: Required<MainChain>[];
  readonly trigger: MainChain['trigger'];
  readonly chain: Chain;
  readonly beneath: Field;
  readonly ghosts: PlacedCell[];
  readonly end: Field | undefined;

  constructor(place: Place) {
    const { replay, turn, position, trigger: picked } = $derived(place);
    const fired = $derived(turn?.chain.links.length ? turn.chain : undefined);
    this.start = $derived.by(() => {
      if (!turn) return replay.setup.field;
      return fired || turn.move.kind === 'edit' ? turn.landing.field : turn.after.field;
    });
    this.rules = $derived({
      ...replay.setup.rules,
      carried: position.carried,
      allClearHeld: position.allClearHeld
    });
    this.reachable = $derived(reachableChains(this.start, this.rules));
    const isPicked = ({ trigger }: Required<MainChain>): boolean =>
      trigger.column === picked?.column && trigger.colour === picked.colour;
    this.trigger = $derived((this.reachable.find(isPicked) ?? this.reachable.at(0))?.trigger);

    const added: AddedPuyo[] = $derived(this.trigger ? puyosOf(this.trigger) : []);
    const armed = $derived(withAdded(this.start, added));
    this.chain = $derived(fired ?? resolveChain(armed.field, this.rules));
    this.beneath = $derived(armed.beneath);
    this.ghosts = $derived(armed.added);
    this.end = $derived(fired && position.field);
  }
}
