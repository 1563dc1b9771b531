import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { resolveChain } from '../../src/lib/index.ts';
import NumberField from '../../src/lib/ui/kit/NumberField.svelte';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { ChainPlayer } from '../../src/lib/state/play/chain-player.svelte.ts';
import OjamaSum from '../../src/lib/ui/parts/score/OjamaSum.svelte';
import ScorePanel from '../../src/lib/ui/parts/score/ScorePanel.svelte';
import { formulaText, roundedFrames, secondsText } from '../../src/lib/ui/parts/score/terms.ts';
// Loaded beforehand, so that no test waits for it to be compiled.
import '../../src/lib/ui/parts/score/LinkWorking.svelte';
import { board } from '../support/boards.ts';

function playerOf(field) {
  const chain = resolveChain(field);
  return new ChainPlayer(() => chain, { speed: 1 });
}

afterEach(() => vi.useRealTimers());

test('a formula names its terms, and pointing at one lights its puyos', async () => {
  const player = playerOf(board('.G.B../.GRB../.RRR../.GYBBN/GGYYII'));
  render(ScorePanel, { player });
  await userEvent.click(screen.getAllByRole('button', { name: 'Go to link 2' })[0]);
  expect(formulaText(player.link)).toBe('(9 × 10 + 50) × (8 + 3 + 2) = 1,820');
  expect(await screen.findByTestId('formula')).toHaveTextContent(/2nd link.*2 colours.*a group of 5/);

  await userEvent.hover(screen.getByRole('button', { name: /a group of 5/ }));
  expect(player.lit.map((index) => player.link.before[index]).join('')).toBe('GGGGG');
});

test('it says when 0 is raised to 1, and announces an all clear', async () => {
  const player = playerOf(board('YY..../YY....'));
  player.go(1);
  render(ScorePanel, { player });
  expect(await screen.findByTestId('formula')).toHaveTextContent('raised to 1');
  expect(screen.getByText(/All clear! Its 2,100 points are held/)).toBeVisible();
});

test('a pin’s change of time is the difference of the times shown', () => {
  const chain = resolveChain(EXAMPLES.stairs);
  const [pinned, now] = [298, 380].map((frames) => ({ ...chain, frames }));
  expect([pinned.frames, now.frames, now.frames - pinned.frames].map(secondsText)).toEqual([
    '5.0 s',
    '6.3 s',
    '1.4 s'
  ]);
  expect(secondsText(roundedFrames(now.frames) - roundedFrames(pinned.frames))).toBe('1.3 s');
});

test('a link’s sum names what is carried and what remains only when there is any', () => {
  const [first] = resolveChain(board('YY..../YY....')).links;
  render(OjamaSum, { link: { ...first, ojama: 1, remainder: 0 }, rate: 40 });
  expect(screen.getByTestId('ojama-sum')).toHaveTextContent(/^40 points ÷ 40 rate = 1 ojama sent$/);
});

test('fast presses do not queue up, and play runs to the end', () => {
  vi.useFakeTimers();
  const player = playerOf(EXAMPLES.stairs);
  for (const press of ['forward', 'forward', 'forward', 'back']) player[press]();
  vi.runAllTimers();
  expect([player.step, player.scene]).toEqual([2, null]);
  player.toggle();
  vi.runAllTimers();
  expect([player.step, player.playing]).toEqual([6, false]);
});

test('a number field takes full-width digits and names its range', async () => {
  const onchange = vi.fn();
  render(NumberField, { label: 'Rate', value: 70, min: 1, max: 999, onchange });
  await userEvent.clear(screen.getByLabelText('Rate'));
  expect(screen.getByRole('alert')).toHaveTextContent('from 1 to 999');
  await userEvent.paste('１２０');
  expect(onchange.mock.calls).toEqual([[120]]);
});
