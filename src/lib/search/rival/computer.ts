import type { Placement } from '../../engine/pair.ts';
import type { Seat } from '../../engine/seat.ts';
import type { Input } from '../../game/input.ts';
import type { Match } from '../../game/match.ts';
import { situationOf } from '../../game/situation.ts';
import { steer } from '../../game/steering.ts';
import type { MoveQuestion, Persona } from './decide.ts';
import { tempoOf } from './levels.ts';

export type Decide = (question: MoveQuestion) => Promise<Placement[]>;

/** A seat played by the computer. It only ever presses buttons, and while it thinks its pair goes on falling. */
export class Computer {
  /** Settles when the pair in hand has been thought about. */
  thinking: Promise<void> = Promise.resolve();
  #pair?: { number: number; appeared: number; wishes: Placement[] };

  constructor(
    private readonly seat: Seat,
    private readonly persona: Persona,
    private readonly decide: Decide
  ) {}

  input(match: Match): Input {
    const { player } = match.sides[this.seat];
    if (!player.falling) return {};
    if (this.#pair?.number !== player.position.moves) {
      const pair = (this.#pair = {
        number: player.position.moves,
        appeared: match.frame,
        wishes: [] as Placement[]
      });
      const seed = 2 * (match.rules.seed * 1021 + pair.number) + this.seat;
      this.thinking = this.decide({ ...this.persona, situation: situationOf(match, this.seat), seed }).then(
        (wishes) => void (pair.wishes = wishes)
      );
    }
    return steer(
      player,
      this.#pair.wishes,
      match.frame - this.#pair.appeared,
      tempoOf(this.persona.level, player.position.field)
    );
  }
}
