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
import { at } from '../../support/boards.ts';

/** Games of the rival's, by the seed of their pairs. Its search is most of the cost of a round. */
const GAMES = [
  [303, '3r 3l 1u 2d 5r 1u 3u 4d 6l 1d 1r 2r 1u 6u 2d 2u 4r 4r 6l 1u 1u 6l 5r 4l 4l 2d 6u'],
  [32036, '2r 1d 2d 1u 3d 2d 1u 3u 2r 6u 4r 4r 1r 3u 2l 4u 5u 3u 6u'],
  [41038, '1u 2r 1d 2u 3d 3l 3d 3u 6d 2l 4r 5l 5r 2l 4u 3u 2d 5r 1d 4u 1r 1r 4d 2r'],
  [55698, '1u 2d 1u 1d 1u 3r 5r 2d 3d 2u 2u 1u 3u 2d 6d 1r 5l 4u 5u 1u 6u 4u 6u 5d 2u'],
  [61435, '2l 5r 4l 1d 2r 3l 1u 4d 3r 2u 2l 1r 3d 5u 4d'],
  [62977, '1d 2d 1u 3d 1d 4r 2u 2d 1d 5l 1u 3r 3r 3d 2d 5u 4u 4l 5d 6u']
];

function recordedGame(lot) {
  const [seed, moves] = GAMES[lot % GAMES.length];
  const placements = moves.split(' ').map(at);
  return { seed, place: async (situation, nth) => placements[nth] };
}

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
      const round = await makeWatchRound({ seed }, {}, recordedGame);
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
});
