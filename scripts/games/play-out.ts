import { SEATS, type Both } from '../../src/lib/engine/seat.ts';
import type { Input } from '../../src/lib/game/input.ts';
import { newMatch, tickMatch, type Match, type MatchRules } from '../../src/lib/game/match.ts';
import { Computer } from '../../src/lib/search/rival/computer.ts';
import { decide, type Persona } from '../../src/lib/search/rival/decide.ts';

/** A whole match between two computers, with no display. The clock waits for their thinking, so the result is the same anywhere. */
export async function playOut(
  rules: MatchRules,
  personas: Both<Persona>
): Promise<{ match: Match; inputs: Both<Input>[] }> {
  const [first, second] = SEATS.map((seat) => new Computer(seat, personas[seat], decide));
  const inputs: Both<Input>[] = [];
  let match = newMatch(rules);
  while (match.winner === undefined) {
    inputs.push([first.input(match), second.input(match)]);
    await Promise.all([first.thinking, second.thinking]);
    match = tickMatch(match, inputs.at(-1)!);
  }
  return { match, inputs };
}
