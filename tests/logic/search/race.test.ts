import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isChoked, legalPlacements } from '../../../src/lib/engine/movement.ts';
import { totalOf } from '../../../src/lib/game/match.ts';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { waitingIn } from '../../../src/lib/game/tray.ts';
import { playAtOnce, playFor } from '../../../src/lib/match/commands.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { endOf } from '../../../src/lib/match/timeline.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { standingLinks } from '../../../src/lib/search/race/exchange.ts';
import { race } from '../../../src/lib/search/race/race.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { anyPair, at } from '../../support/boards.ts';
import { anyMatchRules, liveRound } from '../../support/rounds.ts';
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

const raceOf = (state) => race(situationOf(matchOf(state), 0));

/** Plays each chain of the race from the instant in view, and holds what was said of it against the replay. */
async function check(state, seen) {
  const now = state.cursor.frame;
  const before = matchOf(state);
  if (before.winner !== undefined) return;
  for (const [seat, { exchanges }] of (await raceOf(state)).entries())
    for (const { attack, lethal } of exchanges) {
      const { left, sent } = attack;
      const played = after(state, playAtOnce(seat, attack.placements));
      const timeline = replayOf(played);
      const end = endOf(timeline);
      // The other side was doomed already, and the round ends first.
      if (end.winner === seat) continue;
      const fired = timeline.moves.findLast((move) => move.seat === seat && move.turn.pair);
      expect([fired.turn.chain.links.length, fired.turn.chain.ojama]).toEqual([attack.links, attack.ojama]);
      expect(fired.ended - now).toBeGreaterThanOrEqual(attack.over[0]);
      expect(fired.ended - now).toBeLessThanOrEqual(attack.over[1]);
      const taken = (one, until) =>
        totalOf(end.sides[one], 'taken', until) - totalOf(before.sides[one], 'taken');
      if (attack.kind !== 'running') expect(taken(seat, fired.landed)).toBe(attack.fallen);
      if (end.winner !== undefined) continue;
      const owed = (one) => waitingIn(end.sides[one].tray) + taken(one);
      const { tray } = before.sides[1 - seat];
      const { running } = situationOf(before, 1 - seat).own;
      const final = Math.max(0, tray.final - (running?.ojama ?? 0));
      expect([owed(seat) - attack.fallen, owed(1 - seat) - final]).toEqual([left, sent]);
      const rest = lethal && unanswered(played, 1 - seat);
      if (rest) expect(isChoked(endOf(rest).sides[1 - seat].player.position.field)).toBe(true);
      for (const [name, is] of Object.entries({
        [attack.kind]: true,
        fallen: attack.fallen,
        left,
        lethal: rest
      }))
        if (is) seen.add(name);
    }
}

test('what is said exactly holds in the replay, at any instant of a live round', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(anyMatchRules, async (rules) => {
    const states = liveRound(rules, 1300);
    const running = states.filter(({ sides }) => sides.some(({ player }) => player.scenes[0]?.link));
    for (const match of [states.at(-300), running[running.length >> 1], running.at(-40)].filter(Boolean)) {
      const chapter = chapterOfRound(match, '', ['', '']);
      const frame = Math.min(match.frame, endOf(replayOf({ chapter, cursor: START_VIEW })).frame);
      await check({ chapter, cursor: { ...START_VIEW, frame } }, seen);
    }
  });
  await fc.assert(property, { numRuns: 4 });
  expect([...seen]).toEqual(expect.arrayContaining(['main', 'running']));
});

test('and on buried and nearly choked fields, with trays, carried points, all clears and margin time', async () => {
  const seen = new Set();
  const anySide = fc.record({
    rows: fc.constantFrom(...FIELDS),
    queue: fc.array(anyPair(['R', 'G', 'B', 'Y']), { minLength: 3, maxLength: 3 }),
    deal: fc.record({ seed: fc.nat(65535), colours: fc.constant(4) }),
    tray: fc.constantFrom(0, 0, 1, 3, 8, 34),
    carried: fc.nat(69),
    allClearHeld: fc.boolean()
  });
  const anyStart = fc.tuple(anySide, anySide, fc.constantFrom(96, 1), fc.nat(21), fc.nat(120));
  const property = fc.asyncProperty(anyStart, async ([own, other, marginStart, pick, wait]) => {
    const start = setUp([own, other], { marginStart });
    await check(start, seen);
    const legal = legalPlacements(start.chapter.sides[1].field);
    const moved = after(start, playFor(1, legal[pick % legal.length]));
    const frame = Math.min(moved.cursor.frame + wait, endOf(replayOf(moved)).frame);
    await check({ ...moved, cursor: { ...moved.cursor, frame } }, seen);
  });
  const swamped = { rows: FIVE + OJAMA(5), queue: ['GB', 'RY', 'BY'], tray: 200 };
  const armed = { rows: FIVE, queue: ['BB', 'BY', 'RY'] };
  const examples = [
    [[{ ...swamped, rows: FIVE, queue: ['RY'] }, swamped, 96, 0, 60]],
    [[armed, { rows: FIVE + OJAMA(7), queue: ['GB'], deal: { seed: 1, colours: 4 } }, 96, 21, 0]]
  ];
  await fc.assert(property, { numRuns: 7, examples });
  expect([...seen]).toEqual(expect.arrayContaining(['main', 'short', 'fallen', 'left', 'lethal']));
});

test('and where links pop on the same frame, and so pass each other', async () => {
  const side = { rows: FIVE, queue: ['RY'] };
  const one = after(setUp([side, side]), playFor(1, at('1u')));
  const both = after({ ...one, cursor: { ...one.cursor, frame: 0 } }, playFor(0, at('1u')));
  const [{ attack }] = (await raceOf(both))[0].exchanges;
  expect(Math.min(attack.left, attack.sent)).toBeGreaterThan(0);
  for (const frame of [both.cursor.frame, 130, 200])
    await check({ ...both, cursor: { ...both.cursor, frame } }, new Set());
});

test('a trigger is called buried only if it is so in the replay, wherever the odd ojama fall', async () => {
  const kernel = await sharedKernel();
  const found = [];
  for (const ojama of [2, 14, 17, 18]) {
    const startWith = (seed) =>
      setUp([
        { rows: 'BBB...', queue: ['BY'], carried: 70 * ojama - 40, deal: { seed, colours: 4 } },
        { rows: FIVE, queue: ['PY', 'YP'] }
      ]);
    const [{ attack, buries }] = (await raceOf(startWith(0)))[0].exchanges;
    found.push(buries);
    for (let seed = 0; seed < 12 && buries !== 'sometimes'; seed++) {
      const fired = after(startWith(seed), playAtOnce(0, attack.placements));
      const late = { ...fired, cursor: { ...fired.cursor, frame: endOf(replayOf(fired)).frame } };
      const { field } = endOf(replayOf(after(late, playAtOnce(1, [at('6u')])))).sides[1].player.position;
      expect(standingLinks(kernel, field) < 3).toBe(buries === 'always');
    }
  }
  expect(found).toEqual(expect.arrayContaining(['sometimes', 'always']));
});

test('the race cannot tell two matches apart by the pairs that are out of view', async () => {
  const dealt = (seed) => ({ rows: FIVE, queue: ['GB', 'YY', 'RB'], deal: { seed, colours: 4 } });
  expect(situationOf(matchOf(setUp([dealt(1), dealt(1)])), 0)).toEqual(
    situationOf(matchOf(setUp([dealt(2), dealt(2)])), 0)
  );
});
