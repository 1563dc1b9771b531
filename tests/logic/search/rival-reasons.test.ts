import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { landOjama, landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked, isLegal } from '../../../src/lib/engine/movement.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { totalOf } from '../../../src/lib/game/match.ts';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { waitingIn } from '../../../src/lib/game/tray.ts';
import { playAtOnce, playFor } from '../../../src/lib/match/commands.ts';
import { endOf } from '../../../src/lib/match/timeline.ts';
import { reachableChains } from '../../../src/lib/reading/main-chain.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { attacksOf } from '../../../src/lib/search/race/attacks.ts';
import { everyDrop } from '../../../src/lib/search/race/drops.ts';
import { advise } from '../../../src/lib/search/rival/advise.ts';
import { reasonOf } from '../../../src/lib/search/rival/reasons.ts';
import { anyPair, at } from '../../support/boards.ts';
import {
  FIELDS,
  FIVE,
  OJAMA,
  after,
  matchOf,
  replayOf,
  setUp,
  unanswered
} from '../../support/set-matches.ts';

const kernel = await sharedKernel();
const held = (field) =>
  Math.max(0, ...reachableChains(field, TSU_RULES).map(({ chain }) => chain.links.length));
const ojamaOn = (field) => field.filter((cell) => cell === 'O').length;
const lastPair = ({ moves }, seat) => moves.findLast((move) => move.seat === seat && move.turn.pair);
const share = (flags) => (flags.every(Boolean) ? 'always' : flags.some(Boolean) ? 'sometimes' : undefined);

/** Every line of the pairs, played by the plain engine. */
function mostOjama(field, [pair, ...later], rules) {
  if (!pair || isChoked(field)) return 0;
  return Math.max(
    ...distinctPlacements(field, pair).map((placement) => {
      const chain = resolveChain(landPair(field, pair, placement).field, rules);
      const next = chain.links.length
        ? { ...rules, carried: chain.remainder, allClearHeld: chain.allClear }
        : rules;
      return chain.ojama + mostOjama(chain.field, later, next);
    })
  );
}

function checkOwn(state, { placement }, { chokes, cleared, falls, holds, due }) {
  const played = replayOf(after(state, playAtOnce(0, [placement])));
  const move = lastPair(played, 0);
  const { field, links } = move.turn.chain;
  const [before, end] = [matchOf(state).sides[0], endOf(played).sides[0]];
  const taken = totalOf(end, 'taken') - totalOf(before, 'taken');
  const ends = falls ? everyDrop(falls).map((drop) => landOjama(field, drop).field) : [field];
  expect(cleared).toBe(ojamaOn(move.before) - ojamaOn(field));
  expect(chokes).toBe(share(ends.map(isChoked)));
  expect(holds).toEqual([Math.min, Math.max].map((pick) => pick(...ends.map(held))));
  if (links.length || isChoked(field)) return expect(falls).toBe(0);
  expect(taken).toBe(falls);
  if (endOf(played).winner === undefined) expect(waitingIn(end.tray) + taken).toBe(due);
}

function checkThreat(state, { attack, lethal, buries }) {
  const played = after(state, playAtOnce(0, attack.placements));
  const [before, timeline] = [matchOf(state), replayOf(played)];
  const end = endOf(timeline);
  const { turn, ended } = lastPair(timeline, 0);
  expect([turn.chain.links.length, turn.chain.ojama]).toEqual([attack.links, attack.ojama]);
  expect(ended - before.frame).toBeGreaterThanOrEqual(attack.over[0]);
  expect(ended - before.frame).toBeLessThanOrEqual(attack.over[1]);
  if (end.winner !== undefined) return;
  const owed = (seat) =>
    waitingIn(end.sides[seat].tray) +
    totalOf(end.sides[seat], 'taken') -
    totalOf(before.sides[seat], 'taken');
  expect(owed(0) - attack.fallen).toBe(attack.left);
  const { tray, field, running } = situationOf(before, 1).own;
  expect(owed(1) - Math.max(0, tray.final - (running?.ojama ?? 0))).toBe(attack.sent);
  const rest = lethal && unanswered(played, 1);
  if (rest) expect(isChoked(endOf(rest).sides[1].player.position.field)).toBe(true);
  const drops = buries ? everyDrop(Math.min(30, attack.sent)) : [];
  if (buries)
    expect(share(drops.map((drop) => 2 * held(landOjama(field, drop).field) < held(field)))).toBe(buries);
}

function checkTheirs(state, { theirs, threat }, known) {
  const match = matchOf(state);
  const view = situationOf(match, 1);
  const { field, pairs, credit, allClear } = view.own;
  if (theirs.kind === 'holding') expect(theirs.links).toBe(held(field));
  if (theirs.kind === 'running') {
    const { turn, ended } = lastPair(replayOf(state), 1);
    expect([theirs.links, theirs.frames]).toEqual([turn.chain.links.length, ended - match.frame]);
  }
  if (theirs.kind === 'armed') {
    const played = after(state, playAtOnce(1, attacksOf(kernel, view)[0].placements));
    const { chain } = lastPair(replayOf(played), 1).turn;
    expect([theirs.links, theirs.ojama]).toEqual([chain.links.length, chain.ojama]);
  }
  if (theirs.kind === 'outgunned') {
    known.most ??= mostOjama(field, pairs, { ...TSU_RULES, carried: credit, allClearHeld: allClear });
    expect(theirs.most).toBe(known.most);
    expect(theirs.most).toBeLessThan(threat.attack.sent);
  }
}

/** Holds the reason for every placement of seat 0 against a replay of the match. */
async function check(state, seen) {
  const match = matchOf(state);
  if (match.winner !== undefined || !match.sides[0].player.falling) return;
  const situation = situationOf(match, 0);
  const { field, pairs } = situation.own;
  const advice = await advise(situation, { budget: { width: 12, depth: 4, queues: 1 } });
  expect(advice).toHaveLength(distinctPlacements(field, pairs[0]).length);
  // The race's lines too, so that what is covered does not hang on the rival's taste.
  const lines = attacksOf(kernel, situation).map(({ placements: line }) => ({
    placement: line[0],
    intent: 'fire',
    line
  }));
  const known = {};
  const reasons = [...advice, ...lines].map((plan) => ({ plan, reason: reasonOf(kernel, situation, plan) }));
  // `checkOwn` holds each placement's choking against its replay.
  const isLost = reasons.every(({ reason }) => reason.chokes === 'always');
  for (const { plan, reason } of reasons) {
    expect(isLegal(field, plan.placement)).toBe(true);
    expect(reason.isLost).toBe(isLost);
    const { threat, theirs, chokes, falls, cleared } = reason;
    checkOwn(state, plan, reason);
    checkTheirs(state, reason, known);
    if (threat) {
      expect(threat.attack.placements[0]).toEqual(plan.placement);
      checkThreat(state, threat);
    }
    const later = threat?.attack.placements.length > 1;
    for (const [name, is] of Object.entries({
      ...threat,
      [theirs.kind]: true,
      chokes,
      isLost,
      falls,
      cleared,
      later
    }))
      if (is) seen.add(name);
  }
}

test('no move is illegal and no reason untrue, on open, buried and nearly choked fields', async () => {
  const seen = new Set();
  const anySide = fc.record({
    rows: fc.constantFrom(...FIELDS, `..O...${OJAMA(10)}`),
    queue: fc.array(anyPair(['R', 'G', 'B', 'Y']), { minLength: 3, maxLength: 3 }),
    deal: fc.record({ seed: fc.nat(65535), colours: fc.constant(4) }),
    tray: fc.constantFrom(0, 0, 0, 1, 6, 8, 34),
    carried: fc.nat(69),
    allClearHeld: fc.boolean()
  });
  // With `fires`, the opponent's chain has been running for that many frames.
  const anyStart = fc.tuple(anySide, anySide, fc.option(fc.nat(380), { freq: 2 }));
  const property = fc.asyncProperty(anyStart, async ([own, other, fires]) => {
    if (fires === null) return check(setUp([own, other]), seen);
    const start = setUp([own, { ...other, rows: FIVE, queue: ['RY', ...other.queue] }]);
    const moved = after(start, playFor(1, at('1u')));
    await check({ ...moved, cursor: { ...moved.cursor, frame: moved.cursor.frame + fires } }, seen);
  });
  const deal = { seed: 1, colours: 4 };
  const quick = { rows: 'RRR...', queue: ['RY'], allClearHeld: true, deal };
  const examples = [
    [
      [
        { rows: FIVE, queue: ['GY', 'RY'], deal },
        { rows: FIVE + OJAMA(7), queue: ['GG', 'PP', 'PY'], deal },
        null
      ]
    ],
    [[{ rows: FIVE, queue: ['RY'], deal }, { rows: FIVE, queue: ['GB', 'PP', 'GG'], deal }, null]],
    [[{ rows: OJAMA(11), queue: ['RG'], tray: 6, deal }, { queue: ['RY'], deal }, null]],
    [[quick, { rows: FIVE, queue: ['RY'], deal }, null]],
    [[{ rows: `RRR...${OJAMA(10)}`, queue: ['RG'], tray: 8, deal }, { queue: ['RY'], deal }, null]],
    [[{ rows: FIVE, queue: ['GB', 'BY', 'RY'], deal }, { queue: [], deal }, 200]]
  ];
  await fc.assert(property, { numRuns: 10, examples });
  const facts = 'lethal buries outgunned armed running holding chokes isLost falls cleared later'.split(' ');
  expect([...seen]).toEqual(expect.arrayContaining(facts));
});
