import { SEATS, type Both } from '../../engine/seat.ts';
import type { Input } from '../../game/input.ts';
import { newMatch, tickMatch, type Match, type MatchRules } from '../../game/match.ts';
import { Computer } from './computer.ts';
import { decide } from './decide.ts';
import type { LevelName } from './levels.ts';

/** A whole match between two levels, with no display. The clock waits for their thinking, so the result is the same anywhere. */
export async function playOut(
  rules: MatchRules,
  levels: Both<LevelName>
): Promise<{ match: Match; inputs: Both<Input>[] }> {
  const [first, second] = SEATS.map((seat) => new Computer(seat, levels[seat], decide));
  const inputs: Both<Input>[] = [];
  let match = newMatch(rules);
  while (match.winner === undefined) {
    inputs.push([first.input(match), second.input(match)]);
    await Promise.all([first.thinking, second.thinking]);
    match = tickMatch(match, inputs.at(-1)!);
  }
  return { match, inputs };
}
