import { expect, test } from 'vitest';
import { faultText } from '$lib/ui/pages/match/review/wording.ts';

test.each([
  [
    { due: 38, room: [42, 48] },
    {},
    '38 ojama were due. It left 7 free cells in the third column, where the better move leaves 8.'
  ],
  [{}, { better: { fired: { links: 3, ojama: 27 } } }, 'The better line fires a 3-chain for 27 ojama.'],
  [
    { left: 2, kept: 8 },
    { played: { fired: { links: 2, ojama: 6 } } },
    'It popped a 2-chain for 6 ojama. It left a 2-chain ready to set off, where the better move leaves an 8-chain.'
  ],
  [{ room: [42, 48] }, {}, 'The search finds better ways to go on from another placement.']
])('a weaker move is told by the facts that there are: %#', (facts, lines, words) => {
  const fault = { kind: 'weaker', due: 0, room: [60, 60], held: 0, left: 0, kept: 0, ...facts };
  expect(faultText({ fault, played: {}, better: {}, ...lines })).toBe(words);
});
