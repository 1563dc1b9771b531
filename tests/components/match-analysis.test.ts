import { render, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import type { RivalReason } from '$lib/search/rival/reasons.ts';
import { largestSwing } from '$lib/state/match/chances.ts';
import ChanceBar from '$lib/ui/pages/match/chances/ChanceBar.svelte';
import ChanceGraph from '$lib/ui/pages/match/chances/ChanceGraph.svelte';
import { graphWords } from '$lib/ui/pages/match/chances/wording.ts';
import { callOf, hintWords } from '$lib/ui/pages/match/hint/wording.ts';
import { swingText } from '$lib/ui/pages/match/review/wording.ts';

const names = ['Ann', 'Ben'];
const chances = [
  { frame: 0, chance: 0.5, from: 'search' },
  { frame: 120, chance: 0.624, from: 'search' },
  { frame: 240, chance: 0.2, from: 'glance' },
  { frame: 480, chance: 0, from: 'result' }
];

test('the bar gives both chances in words, up to the result', async () => {
  const { rerender } = render(ChanceBar, { analysis: { chances }, instant: 239, names });
  const said = () => screen.getByRole('meter').getAttribute('aria-valuetext');
  expect(said()).toBe('Ann 62%, Ben 38%');
  await rerender({ instant: 480 });
  expect(said()).toBe('Ann 0%, Ben 100%');
  await rerender({ analysis: { chances: [{ frame: 480, chance: 0.5, from: 'result' }] } });
  expect(said()).toBe('Ann Draw, Ben Draw');
  await rerender({ analysis: { chances: [] } });
  expect(said()).toBe('Not known yet');
  await rerender({ analysis: { chances: [], off: 'rules' } });
  expect(screen.queryByRole('meter')).toBeNull();
  expect(screen.getByText('No win chances under these rules.')).toBeTruthy();
});

test('the graph is firm only where it has been searched, and its marks lie on the line', () => {
  render(ChanceGraph, { chances, end: 480, marks: [{ frame: 240, sign: '1', label: 'Fired too early' }] });
  expect(screen.getByTestId('searched').getAttribute('d')).toMatch(/^M0 50L120 37.6M240 80M480 100/);
  const { left, top } = screen.getByTitle('Fired too early').style;
  expect([left, top]).toEqual(['50%', '80%']);
  expect(graphWords(chances, 480, 'Ann')).toMatch(/Ann wins: 0:00.0 50%, .*0:02.0 62%, .*0:08.0 0%\.$/);
});

test('the largest swing is a quick one between searched points, told for the side that gains', () => {
  const searched = (...points) =>
    points.map(([seconds, chance]) => ({ frame: 60 * seconds, chance, from: 'search' }));
  const round = searched([0, 0.9], [20, 0.7], [22, 0.7], [24, 0.5], [26, 0.3], [50, 0.6]);
  expect(swingText(largestSwing([...round, { frame: 3060, chance: 0, from: 'result' }]), names)).toBe(
    'The graph swings most between 0:22.0 and 0:26.0, from 30% to 70% for Ben.'
  );
  expect(swingText(largestSwing(searched([0, 0.5], [1, 0.8])), names)).toMatch(/from 50% to 80% for Ann/);
  expect(largestSwing(searched([0, 0.5], [5, 0.6], [30, 0.9]))).toBeUndefined();
  expect(largestSwing([...round, { frame: 3060, chance: 0.5, from: 'glance' }])).toBeUndefined();
});

const threat = (parts, rest = {}) => ({
  attack: { placements: [{}], links: 2, ojama: 13, sent: 13, left: 0, fallen: 0, over: [162, 162], ...parts },
  ...rest
});
const CASES: [Partial<RivalReason>, string][] = [
  [{ intent: 'build' }, 'Build: Your field then holds a 7-chain. Their field holds an 8-chain.'],
  [
    { intent: 'extend', due: 400, theirs: { kind: 'running', links: 9, frames: 300 } },
    'Extend: 400 ojama are due. Your field then holds a 7-chain. Their 9-chain runs for 5.0 s more.'
  ],
  [
    { intent: 'harass', threat: threat({}, { buries: 'always' }), theirs: { kind: 'outgunned', most: 0 } },
    'Harass: 2 links, 13 ojama, over in 2.7 s. Unanswered, it buries their trigger. They have no answer in view.'
  ],
  [{ intent: 'harass' }, 'Prepare to harass: Your field then holds a 7-chain. Their field holds an 8-chain.'],
  [
    { intent: 'answer', threat: threat({ sent: 0, left: 2 }) },
    'Answer: 2 links, 13 ojama, over in 2.7 s. It leaves 2 in your tray. Your field then holds a 7-chain. Their field holds an 8-chain.'
  ],
  [
    {
      intent: 'fire',
      threat: threat({ placements: [{}, {}] }, { lethal: true }),
      theirs: { kind: 'armed', links: 3, ojama: 14 }
    },
    'Fire: With the second pair, 2 links, 13 ojama, over in 2.7 s. It is lethal unless they pop something. They have a 3-chain in view, for 14.'
  ],
  [
    { intent: 'fire', strikes: false, cleared: 2, threat: threat({ links: 1, ojama: 0, sent: 0 }) },
    'Prepare to fire: It clears 2 ojama from your field. Your field then holds a 7-chain. Their field holds an 8-chain.'
  ],
  [
    { intent: 'absorb', due: 34, falls: 30, chokes: 'sometimes' },
    'Absorb: You take 30 of 34 ojama. You may choke, depending on where the odd ojama fall. Their field holds an 8-chain.'
  ],
  [
    { intent: 'absorb', due: 146, falls: 30, chokes: 'always', isLost: true },
    'Lost: Every placement chokes. 146 ojama are due. Their field holds an 8-chain.'
  ],
  [
    { intent: 'dig', cleared: 3, holds: [0, 0], threat: threat({ links: 1, ojama: 0, sent: 0 }) },
    'Dig: It clears 3 ojama from your field. Your field then holds no ready chain. Their field holds an 8-chain.'
  ]
];

test.each(CASES)('a reason names both fields: %#', (parts, words) => {
  const reason = {
    strikes: !!parts.threat,
    due: 0,
    falls: 0,
    cleared: 0,
    holds: [7, 7],
    theirs: { kind: 'holding', links: 8 },
    ...parts
  };
  expect(callOf(reason) + hintWords({ reason, winChance: 0.5 })).toBe(words);
});
