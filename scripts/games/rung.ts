import { EMPTY_FIELD } from '../../src/lib/engine/field.ts';
import { pairMove } from '../../src/lib/engine/move.ts';
import type { Placement } from '../../src/lib/engine/pair.ts';
import { playMove, startPosition, type Setup } from '../../src/lib/engine/play.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { sightOf } from '../../src/lib/search/coach/sight.ts';
import { rungHelp } from '../../src/lib/training/ladder/ladder-help.ts';
import { endingOf, type Ending, type Rung } from '../../src/lib/training/ladder/ladder.ts';

/** One build that follows the help, except where `stray` gives another placement. */
export async function followHelp(
  rung: Rung,
  seed: number,
  stray: (move: number) => Placement | undefined = () => undefined
): Promise<{ rung: Rung; seed: number; moves: Placement[]; ending: Ending }> {
  const deal = { seed, colours: rung.colours };
  const setup: Setup = { field: EMPTY_FIELD, queue: [], deal, rules: DEFAULT_RULES };
  const moves: Placement[] = [];
  for (let position = startPosition(setup); ;) {
    const placement =
      stray(moves.length) ?? (await rungHelp({ ...sightOf(setup, position), rung })).placement;
    moves.push(placement);
    const turn = playMove(setup, position, pairMove(placement));
    const ending = endingOf(rung, turn);
    if (ending) return { rung, seed, moves, ending };
    position = turn.after;
  }
}
