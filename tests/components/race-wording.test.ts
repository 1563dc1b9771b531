import { expect, test } from 'vitest';
import { situationOf } from '$lib/game/situation.ts';
import { race } from '$lib/search/race/race.ts';
import { verdictFor } from '$lib/search/race/verdict.ts';
import { reasonFor } from '$lib/ui/pages/match/race/wording.ts';
import { matchOf, setUp } from '../support/set-matches.ts';

async function wordsOf(...sides) {
  const racers = await race(situationOf(matchOf(setUp(sides)), 0));
  return reasonFor(verdictFor(...racers), ...racers);
}

test('the verdict’s words allow for what is in both trays', async () => {
  const small = { rows: 'RRR...', queue: ['RY'], carried: 30 };
  const large = { ...small, allClearHeld: true };
  const idle = { queue: ['RY', 'GB'] };
  expect(await wordsOf({ ...small, tray: 1 }, idle)).toMatch(/^Your 1-chain clears your tray/);
  expect(await wordsOf({ ...small, tray: 5 }, idle)).toMatch(/^Your 1-chain offsets 1, and leaves 4/);
  expect(await wordsOf(large, idle)).toMatch(/They would take about \d+\.$/);
  expect(await wordsOf(large, { ...idle, tray: 12 })).toMatch(/They would take about \d+ more\.$/);
});
