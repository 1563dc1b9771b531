import { render, screen } from '@testing-library/svelte';
import { createRawSnippet } from 'svelte';
import { expect, test } from 'vitest';
import { NAMED_SIZES, STANDARD_SIZE } from '$lib/engine/size.ts';
import { resize } from '$lib/study/edits/resize.ts';
import { openStudy } from '$lib/ui/app/workspace.ts';
import StandardOnly from '$lib/ui/parts/rules/StandardOnly.svelte';
// Compiled here, so that the first test does not wait for it.
import '$lib/ui/parts/rules/OffLine.svelte';

const children = createRawSnippet(() => ({ render: () => '<p>The panel</p>' }));

test.each([
  ['pairs', NAMED_SIZES.mini, 'Pairs and the coach need'],
  ['task', NAMED_SIZES.mega, 'Tasks and the solver need'],
  ['improve', { ...STANDARD_SIZE, hidden: 2 }, 'Improve needs'],
  ['roles', { ...STANDARD_SIZE, rows: 13 }, 'Roles and forms need'],
  ['match', { columns: 16, rows: 26, hidden: 2 }, 'A match needs']
])('a line takes the place of the panel for %s until the field is 6 × 12', async (feature, size, start) => {
  openStudy.run(resize(size));
  render(StandardOnly, { feature, children });
  expect(await screen.findByText(`${start} a 6 × 12 field with one hidden row.`)).toBeVisible();
  expect(screen.getByRole('button')).toHaveTextContent('Open a 6 × 12 copy');
  expect(screen.queryByText('The panel')).toBeNull();

  openStudy.run(resize(STANDARD_SIZE));
  expect(await screen.findByText('The panel')).toBeVisible();
  expect(screen.queryByTestId('off')).toBeNull();
});
