import { render, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { resolveChain } from '../../src/lib/index.ts';
import LinkTable from '../../src/lib/ui/parts/score/LinkTable.svelte';
import { board } from '../support/boards.ts';

test('a table of 101 links shows the page of the step, with totals from the first link', async () => {
  const one = resolveChain(board('RRRR..'));
  const links = Array.from({ length: 101 }, (_, nth) => ({ ...one.links[0], number: nth + 1 }));
  const onstep = vi.fn();
  const { container, rerender } = render(LinkTable, {
    chain: { ...one, links, score: 4040 },
    step: 75,
    onstep
  });
  const numbers = () => [...container.querySelectorAll('.number')].map(({ textContent }) => textContent);
  expect(numbers()).toEqual(links.slice(50, 75).map(({ number }) => String(number)));
  expect(container.querySelector('[aria-current]')).toHaveTextContent('3,000');

  screen.getByText('76–100').click();
  expect(onstep).toHaveBeenCalledWith(76);
  await rerender({ step: 102 });
  expect(numbers()).toEqual(['101']);
});
