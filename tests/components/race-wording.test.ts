import { expect, test } from 'vitest';
import { situationOf } from '$lib/game/situation.ts';
import { playFor } from '$lib/match/commands.ts';
import { race } from '$lib/search/race/race.ts';
import { explain } from '$lib/search/rival/reasons.ts';
import { verdictOf } from '$lib/ui/pages/match/race/verdict.ts';
import { estimatedWords } from '$lib/ui/pages/match/race/wording.ts';
import { at } from '../support/boards.ts';
import { FIVE, OJAMA, after, matchOf, setUp } from '../support/set-matches.ts';

const FIRING = { placement: at('1u'), line: [at('1u')] };
const ready = { rows: FIVE, queue: ['RY', 'GB', 'BY'] };
const idle = { queue: ['RY', 'GB'] };

/** The verdict for seat 0, if the rival were to choose `plan`. */
async function wordsOf(state, plan) {
  const situation = situationOf(matchOf(state), 0);
  const choice = plan && {
    winChance: 0.5,
    ...plan,
    reason: await explain({ situation, plan: { placement: at('6u'), ...plan } })
  };
  const { call, words } = verdictOf(choice, ...(await race(situation)));
  return call + words;
}

test('the verdict’s call is the rival’s, and the race gives the figures', async () => {
  const even = setUp([ready, ready]);
  expect(await wordsOf(even, { intent: 'build' })).toMatch(
    /^Build: Your 5-chain in view makes \d+\. Fire, and you take about \d+\.$/
  );
  expect(await wordsOf(even, { intent: 'fire', ...FIRING })).toMatch(/^Fire: Your 5-chain sends 69\./);
  expect(await wordsOf(setUp([ready, { ...idle, rows: OJAMA(10) }]), { intent: 'fire', ...FIRING })).toBe(
    'Fire: Your 5-chain sends 69. That is probably lethal.'
  );
  expect(await wordsOf(setUp([idle, ready]), { intent: 'build' })).toBe('Build: No attack is in view.');
  expect(await wordsOf(setUp([{ ...idle, tray: 50 }, ready]), { intent: 'absorb' })).toBe(
    'Absorb: No sure answer is in view to the 50 ojama due.'
  );
  expect(await wordsOf(after(even, playFor(1, at('1u'))), { intent: 'extend' })).toMatch(
    /^Extend: About \d+ pairs, for about \d+ against their 69\.$/
  );
  expect(await wordsOf(after(even, playFor(0, at('1u'))))).toMatch(/^Fired: Your 5-chain sends 69\./);
  expect(await wordsOf(setUp([{}, ready]))).toBe('No attack is in view.');
});

test('it says when the round is lost, or nearly', async () => {
  const swamped = (rows) => setUp([{ ...idle, rows, tray: 146 }, ready]);
  expect(await wordsOf(swamped(OJAMA(2)), { intent: 'absorb', winChance: 0.01 })).toBe(
    'Absorb: The round is probably lost. 146 ojama are due.'
  );
  expect(await wordsOf(swamped(OJAMA(7)), { intent: 'absorb', winChance: 0 })).toBe(
    'Lost: Every placement chokes. 146 ojama are due.'
  );
});

test('its words allow for what is in both trays', async () => {
  const small = { rows: 'RRR...', queue: ['RY'], carried: 30 };
  const large = { ...small, allClearHeld: true };
  const firing = (...sides) => wordsOf(setUp(sides), { intent: 'answer', ...FIRING });
  expect(await firing({ ...small, tray: 1 }, idle)).toMatch(/Your 1-chain clears your tray/);
  expect(await firing({ ...small, tray: 5 }, idle)).toMatch(/Your 1-chain offsets 1, and leaves 4/);
  expect(await firing(large, idle)).toMatch(/They would take about \d+\.$/);
  expect(await firing(large, { ...idle, tray: 12 })).toMatch(/They would take about \d+ more\.$/);
});

test('a defender whose chain would draw a larger one is said to hold it', () => {
  const reply = { pairs: 6, links: 11, ojama: 950 };
  const said = (ojama, balance) =>
    estimatedWords({ estimate: { reply, comeback: { links: 12, ojama }, balance } }, false, {
      standing: 10,
      due: { final: 0 }
    });
  expect(said(1088, 16)).toMatch(/for 1,088\. So you do better to hold that chain, and take the 16\.$/);
  expect(said(940, 6)).toMatch(/for 940\. You would take about 6\.$/);
});
