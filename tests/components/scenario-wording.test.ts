import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endOf } from '$lib/match/timeline.ts';
import { mainLinks } from '$lib/training/scenarios/shapes.ts';
import { BOOK } from '$lib/training/scenarios/book.ts';
import { judge } from '$lib/training/scenarios/judge.ts';
import { scenarioOfId } from '$lib/training/scenarios/scenario-id.ts';
import { untimed } from '$lib/training/scenarios/scenario.ts';
import { aimText, missText, winText } from '$lib/ui/parts/scenario/wording.ts';
import { answering } from '../support/answering.ts';
import { anyPlacement, at } from '../support/boards.ts';

const played = (scenario, moves) => judge(scenario, untimed(moves.split(' ').map(at)));
const numbersIn = (text) => (text.replaceAll(',', '').match(/\d+/g) ?? []).map(Number);

test('the aim, a miss and a win are said in figures', () => {
  const scenario = answering();
  expect(aimText(scenario)).toBe('15 ojama are coming. Within 2 pairs, offset all but 6.');
  expect(missText(scenario, played(scenario, '6u 6u'))).toBe('15 ojama went unanswered, and the limit is 6.');
  expect(winText(played(scenario, '6u 1u'))).toBe('You offset it all.');
});

test('every scenario of the all-clear skill says whose all clear it is about', () => {
  const aims = BOOK['all-clear'].map(({ id }) => aimText(scenarioOfId(id)));
  expect(aims.filter((aim) => !aim.includes('all clear'))).toEqual([]);
  expect(aims[19]).toMatch(/^Their all clear adds to this attack\. 33 ojama are coming\./);
});

test('a miss tells a chain that the drop may bury from one that is too short, and no shot from a weak one', () => {
  const missOf = (objective, moves) => {
    const scenario = answering({ objective, pairs: 1 });
    return missText(scenario, played(scenario, moves));
  };
  expect(missOf({ kind: 'hold', links: 3 }, '6u')).toMatch(/^The drop can leave you .* you need 3\.$/);
  expect(missOf({ kind: 'fire', links: 3, ojama: 0 }, '6u')).toBe('You ran out of pairs without firing.');
});

test('a 2-double that would spend the main chain is not told as a short main chain', () => {
  const misses = BOOK['sub-chain'].slice(0, 4).flatMap(({ id }) => {
    const scenario = scenarioOfId(id);
    return [1, 2, 3, 4, 5, 6].flatMap((column) => {
      const play = played(scenario, `${column}u`);
      const held = mainLinks(endOf(play.timeline).sides[0].player.position.field);
      return play.verdict === 'failed' ? [{ text: missText(scenario, play), held }] : [];
    });
  });
  expect(misses.some(({ text }) => text.startsWith('Your 2-double would leave'))).toBe(true);
  for (const { text, held } of misses)
    expect(Number(/main chain has (\d+)/.exec(text)?.[1] ?? held)).toBe(held);
});

test('a pop that is too small to be an attack is not told as no pop', () => {
  const scenario = answering({ objective: { kind: 'fire', links: 3, ojama: 0 } });
  expect(missText(scenario, played(scenario, '6u 6u'))).toBe('You ran out of pairs without firing.');
  const misses = BOOK.harass.slice(0, 4).flatMap(({ id }) =>
    ['1u', '2u', '3u', '4u', '5u', '6u', '1d', '2d', '3d', '4d', '5d', '6d'].flatMap((move) => {
      const play = played(scenarioOfId(id), move);
      const last = play.timeline.moves.findLast(({ seat, turn }) => seat === 0 && turn.pair);
      return !play.shot && last?.turn.chain.links.length ? missText(scenarioOfId(id), play) : [];
    })
  );
  expect(misses.length).toBeGreaterThan(0);
  for (const text of misses) expect(text).toMatch(/^What you popped was too small/);
});

test('a miss is always explained, and only by figures that the judge found unmet', () => {
  const ids = Object.values(BOOK).flatMap((entries) => entries.map(({ id }) => id));
  const moves = fc.array(anyPlacement, { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...ids), moves, (id, placements) => {
      const scenario = scenarioOfId(id);
      const play = judge(scenario, untimed(placements));
      fc.pre(play.verdict === 'failed');
      const text = missText(scenario, play).replaceAll('2-double', '');
      const unmet = play.checks.filter(({ met }) => !met).flatMap(({ reached, asked }) => [reached, asked]);
      expect(text).not.toBe('');
      expect([...unmet, ...Object.values(play.reply ?? {})]).toEqual(expect.arrayContaining(numbersIn(text)));
    }),
    { numRuns: 40, seed: 26 }
  );
});
