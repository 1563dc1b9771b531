import fc from 'fast-check';
import { landPair } from '../../src/lib/engine/landing.ts';
import { legalPlacements } from '../../src/lib/engine/movement.ts';
import { findGroups } from '../../src/lib/engine/groups.ts';
import type { Placement } from '../../src/lib/engine/pair.ts';
import { pairDue } from '../../src/lib/engine/play.ts';
import { scatteredRandom, type Random } from '../../src/lib/engine/random.ts';
import { forBoth } from '../../src/lib/engine/seat.ts';
import { newMatch, tickMatch, type Match, type MatchRules } from '../../src/lib/game/match.ts';
import type { Player } from '../../src/lib/game/player.ts';
import { steer, type Tempo } from '../../src/lib/game/steering.ts';

export const anyMatchRules = fc.record({
  seed: fc.nat(65535),
  colours: fc.constantFrom(3, 4),
  startRate: fc.constantFrom(70, 20, 5),
  marginStart: fc.constantFrom(96, 4)
});

/** A quick player who likes low stacks and joined puyos, and so both pops and chains by luck. */
function wishOf({ setup, position }: Player, random: Random): Placement[] {
  const worth = (placement: Placement): number => {
    const { field, halves } = landPair(position.field, pairDue(setup, position)!, placement);
    const joined = findGroups(field, 2).reduce((sum, { cells }) => sum + cells.length ** 2, 0);
    return joined - halves.reduce((sum, { index }) => sum + index / 5, 0) + random.pick([0, 1, 2, 3]);
  };
  const ranked = legalPlacements(position.field).map((placement) => [worth(placement), placement] as const);
  return ranked.sort(([a], [b]) => b - a).map(([, placement]) => placement);
}

/** Every state of a live round, frame by frame, to its end or for `frames`. */
export function liveRound(rules: MatchRules, frames: number = 4000, from: Match = newMatch(rules)): Match[] {
  const random = scatteredRandom(rules.seed);
  const plans: { position: Player['position']; since: number; wishes: Placement[]; tempo: Tempo }[] = [];
  const states = [from];
  for (let match = from; match.winner === undefined && states.length <= frames; states.push(match)) {
    const { frame, sides } = match;
    const inputs = forBoth((seat) => {
      const { player } = sides[seat];
      if (!player.falling) return {};
      if (plans[seat]?.position !== player.position) {
        const tempo = { reaction: random.pick([0, 3, 20]), press: 2, softDrop: true };
        plans[seat] = { position: player.position, since: frame, wishes: wishOf(player, random), tempo };
      }
      return steer(player, plans[seat].wishes, frame - plans[seat].since, plans[seat].tempo);
    });
    match = tickMatch(match, inputs);
  }
  return states;
}
