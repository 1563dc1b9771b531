import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { placementFrames } from '../../../src/lib/engine/timing.ts';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { endOf } from '../../../src/lib/match/timeline.ts';
import { reachableChains } from '../../../src/lib/reading/main-chain.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { race } from '../../../src/lib/search/race/race.ts';
import { makeWatchRound } from '../../../src/lib/training/drills/watch/make-round.ts';
import { HARASSMENT, NO, PASS, YES, gameOf } from '../../../src/lib/training/drills/watch/round.ts';

/** Every chain of every line, by the engine alone. `total` counts the line's earlier pops too. */
function everyChain(field, [pair, ...later], carried, start = 0, made = 0) {
  if (!pair) return [];
  return distinctPlacements(field, pair).flatMap((placement) => {
    const chain = resolveChain(landPair(field, pair, placement).field, { ...TSU_RULES, carried });
    const [over, total] = [start + placementFrames(field, placement) + chain.frames, made + chain.ojama];
    if (isChoked(chain.field)) return [];
    const own = chain.links.length ? [{ links: chain.links.length, ojama: chain.ojama, over, total }] : [];
    return [...own, ...everyChain(chain.field, later, chain.remainder, over, total)];
  });
}

function truthOf(kind, { field, pairs, credit }) {
  const standing = Math.max(...reachableChains(field, TSU_RULES).map(({ chain }) => chain.links.length));
  if (kind === 'length') return { answer: standing };
  const chains = everyChain(field, pairs, credit);
  const most = (part) => Math.max(0, ...chains.map((chain) => chain[part]));
  if (kind === 'ready')
    return most('links') >= standing ? { answer: YES } : { answer: NO, most: most('links') };
  if (kind === 'harass')
    return most('total') >= HARASSMENT ? { answer: NO } : { answer: YES, most: most('total') };
  const [quickest] = chains.filter(({ ojama }) => ojama >= 3).sort((a, b) => a.over - b.over);
  return { answer: quickest ? Math.min(4, Math.max(2, quickest.links)) : 0 };
}

test('every answer of a round is the engine’s and the race’s, and no one answer passes it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(65535), async (seed) => {
      const round = await makeWatchRound({ seed });
      const questions = round.map(({ question }) => question);
      expect(new Set(questions.map(({ kind }) => kind)).size).toBe(4);
      for (const always of [YES, NO]) {
        const missed = questions.filter(({ choices, answer }) => choices.length === 2 && answer !== always);
        expect(round.length - missed.length).toBeLessThan(PASS.right);
      }
      for (const watch of round) {
        const { kind, choices, answer, main, attack } = watch.question;
        const situation = situationOf(endOf(gameOf(watch).timeline), 1);
        expect(choices).toContain(answer);
        expect(watch.question).toMatchObject(truthOf(kind, situation.own));
        const [racer] = await race(situation);
        expect(racer.standing).toBe(main.links);
        if (attack) expect(racer.exchanges.map((exchange) => exchange.attack)).toContainEqual(attack);
      }
    }),
    // A round is six positions, and the engine plays out some ten thousand lines of each.
    { numRuns: 1, endOnFailure: true }
  );
}, 60_000);
