import { treeOfLine } from '../../src/lib/study/tree.ts';
import { at, board } from '../support/boards.ts';
import {
  PHONE,
  QUICK_CHAINS,
  banner,
  button,
  expect,
  expectAccessible,
  expectField,
  figureOf,
  mainBoard,
  place,
  press,
  tab,
  test,
  urlOf
} from './helpers.ts';

test.use(QUICK_CHAINS);

const STAIRS = '.GB.../.RGB../.RGB../.RGB..';
const sandbox = (parts) =>
  urlOf('/sandbox/', { field: board(STAIRS), deal: { seed: 1, colours: 4 }, ...parts });

test('the trigger map marks what the pair can fire, previews it, and warns before it is buried', async ({
  page
}) => {
  await page.goto(sandbox({ field: board('.GB.../.RGB../PRGB../YRGB..'), queue: ['YP', 'RY'] }));
  await expect(page.locator('.chip.now.best')).toHaveText('3');
  await press(page, 'a a');
  await expect(page.getByText('Buries your 3-chain')).toBeVisible();
  await press(page, 'd d d d d');
  await expect(page.getByText('Buries your 3-chain')).toBeHidden();

  await tab(page, 'Coach').click();
  await page
    .getByRole('button', { name: 'Column 1, add 1 red: 3-chain, 14 ojama. 2 of the pairs in view' })
    .click();
  await press(page, 'ArrowRight ArrowRight');
  await expect(page.getByRole('dialog').getByTestId('announcement')).toContainText('320');
  await expectAccessible(page);
});

test('Improve says why a chain stops, points at its puyos, and mends it in one press', async ({ page }) => {
  const rows = '.G..../.R..../.RG.../RRG...';
  await page.goto(urlOf('/', { field: board(rows) }));
  await button(page, 'Improve').click();
  await page.getByRole('button', { name: /green group at .* is one short after link 1/ }).click();
  await expectField(page, '..G.../.GG...');
  await expect(mainBoard(page).locator('.halo')).toHaveCount(3);
  await expectAccessible(page);
  await page
    .getByRole('list', { name: 'Ways to make it longer' })
    .getByRole('button', { name: /^3-chain/ })
    .first()
    .press('Enter');
  await expect(figureOf(page, 'Chain')).toHaveText('3');
  await expect(button(page, 'Undo this')).toBeFocused();
  await press(page, 'Enter');
  await expect(figureOf(page, 'Chain')).toHaveText('1');
  await page.mouse.move(0, 0);
  await expectField(page, rows);
});

test('a hint shows three placements, belongs to its position, and can be played or watched', async ({
  page
}) => {
  await page.goto(sandbox({ queue: ['RY'] }));
  await button(page, 'Hint').click();
  await expect(page.getByRole('list', { name: 'Hint' }).getByRole('listitem')).toHaveCount(3);
  await expect(page.getByTestId('hint-ghost').nth(1)).toBeVisible();
  const cells = await page
    .getByTestId('hint-ghost')
    .evaluateAll((all) => all.map((ghost) => ghost.getAttribute('transform')));
  expect(cells).toEqual([...new Set(cells)]);
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /^Play / })
    .first()
    .click();
  await expect(page.getByTestId('hint-ghost')).toHaveCount(0);

  await button(page, 'Watch the coach').click();
  await expect.poll(async () => Number(await figureOf(page, 'Moves').innerText())).toBeGreaterThanOrEqual(4);
  await page.getByLabel('Coach on').uncheck();
  await expect(page.locator('.chip')).toHaveCount(0);
});

test('a review finds the slip, and lets the player try again before the answer', async ({ page }) => {
  const tree = treeOfLine(['6u', '1u', '6u', '6u'].map((sign) => ({ placement: at(sign) })));
  await page.goto(
    sandbox({
      field: board('.GB.../.RGB../PRGB../YRGB..'),
      queue: ['YP', 'PY', 'PY', 'YP', 'PY', 'YP'],
      tree
    })
  );
  await tab(page, 'Coach').click();
  await button(page.getByRole('tabpanel'), 'Review').click();
  await button(page, 'Review this line').click();
  await expect(page.getByRole('img', { name: /best chain after each of 4 moves/ })).toBeVisible();
  await button(page.getByRole('listitem').filter({ hasText: 'Move 2' }), 'Try again').click();
  await expect(figureOf(page, 'Moves')).toHaveText('1');
  await expect(page.getByText('The coach plays')).toBeHidden();
  await press(page, 'a a s');
  await expect(page.getByText(/It buries the trigger/).nth(1)).toBeVisible();
  await button(page, 'Show the answer on the board').click();
  await expect(page.getByTestId('hint-ghost')).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Play / }).click();
  await expect(page.getByText(/As good as the coach/)).toBeVisible();
});

test('it names the cells that it lacks', async ({ page }) => {
  await page.goto(sandbox({ field: board('RRI...') }));
  await tab(page, 'Coach').click();
  await expect(page.getByText(/This field has point puyos, suns, iron or walls/)).toBeVisible();
});

test('without WebAssembly SIMD the coach says why it is off, and play goes on', async ({ page, context }) => {
  await context.route(/search\.worker/, async (route) => {
    const response = await route.fetch();
    const refuse =
      'WebAssembly.validate = () => false; WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());';
    await route.fulfill({ response, body: refuse + (await response.text()) });
  });
  await page.goto(sandbox({ queue: ['YP'] }));
  await tab(page, 'Coach').click();
  await expect(page.getByText(/need WebAssembly SIMD/)).toBeVisible();
  await press(page, 's');
  await expect(figureOf(page, 'Moves')).toHaveText('1');
});

test('the coach starts on a GTR, gives its reason and plan, and says what another move costs', async ({
  page
}) => {
  await page.goto(sandbox({ field: board('RR..../GGB...'), queue: ['RG', 'GY'] }));
  await button(page, 'Hint').click();
  await expect(page.getByLabel('Style')).toHaveValue('gtr');
  await expect(page.getByRole('list', { name: 'Hint' }).getByRole('listitem').first()).toContainText('GTR');
  await expect(page.getByTestId('plan').locator('.ghost, .glow').first()).toBeAttached();
  await press(page, 'a');
  await expect(page.getByTestId('why-not')).toContainText('It breaks the GTR');
  await page.getByLabel('Style').selectOption('stairs');
  await expect(page.getByRole('list', { name: 'Hint' }).getByRole('listitem').first()).not.toContainText(
    'GTR'
  );
});

test('the map counts ojama at the rate of the real-time clock', async ({ page }) => {
  // Choosing the mode before the first move sets the clock back.
  await page.goto(sandbox());
  await button(page, 'Real time').click();
  await page.goto(
    sandbox({ field: board('.GBY../.RGBY./.RGBY./.RGBY.'), view: { node: 0, step: 0, seconds: 130 } })
  );
  await tab(page, 'Coach').click();
  await expect(page.getByRole('button', { name: 'Column 1, add 1 red: 4-chain, 91 ojama' })).toBeAttached();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a slip before queued ojama is tried again in view, and saved with its ojama', async ({ page }) => {
    const queue = ['RP', { ojama: [4, 4, 4, 4, 4, 4] }, 'PP'];
    const tree = treeOfLine([{ placement: at('6u') }]);
    await page.goto(urlOf('/sandbox/', { field: board('.GBY../.RGBY./.RGBY./.RGBY.'), queue, tree }));
    await button(page, 'Review').tap();
    await expect(button(page, 'Try again')).toBeInViewport({ ratio: 1 });
    await button(page, 'Try again').click();
    await expect(mainBoard(page)).toBeInViewport({ ratio: 1 });
    await place(page, [at('6d')]);
    await expect(banner(page, 'It misses the 4-chain')).toBeInViewport();
    await button(page, 'Save for practice').click();
    await page.goto('/train/?replay');
    await place(page, [at('6u')]);
    await expect(banner(page, 'Not this time')).toBeVisible();
    await press(page, 'r');
    await place(page, [at('1u')]);
    await expect(banner(page, 'Solved')).toBeVisible({ timeout: 20_000 });
  });

  test('a hint’s reason is on the screen with the field, and so is the cause of having none', async ({
    page
  }) => {
    await page.goto(sandbox({ field: board('RR..../GGB...'), queue: ['RG', 'GY'] }));
    await button(page, 'Hint').tap();
    await button(page, 'Left').tap();
    for (const id of ['reason', 'why-not']) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Hint')).toBeInViewport({ ratio: 1 });
    await expect(mainBoard(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.goto(sandbox({ field: board('RRI...') }));
    await expectField(page, 'RRI...');
    await button(page, 'Hint').tap();
    await expect(page.getByText(/This field has point puyos/)).toBeInViewport();
  });
});

test.describe('in Japanese on a phone', () => {
  test.use({ ...PHONE, locale: 'ja-JP' });

  test('a reason and a why-not of several faults both fit the screen', async ({ page }) => {
    await page.goto(sandbox({ field: board('.GB.../.RGB../PRGB../YRGB..'), queue: ['YP', 'RY'] }));
    await button(page, 'ヒント').tap();
    await expect(page.getByTestId('reason')).toBeVisible();
    await press(page, 'a a x');
    await expect(page.getByTestId('why-not')).toBeInViewport({ ratio: 1 });
  });

  test('a picked trigger’s tag leaves the undo buttons in view, held sideways', async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    const view = { node: 0, step: 0, seconds: 0, trigger: { column: 5, colour: 'B' } };
    await page.goto(urlOf('/', { field: board('RGB.../RRGB../GGBB..'), view }));
    await expect(button(page, '指定発火点')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.rail .history')).toBeInViewport({ ratio: 1 });
  });
});

test('the warning names queued ojama that spoils the chain', async ({ page }) => {
  await page.goto(sandbox({ queue: ['PP', { ojama: [4, 4, 4, 4, 4, 4] }, 'RP'] }));
  await expect(page.getByText('Ojama will spoil your 3-chain')).toBeVisible();
});

test('the warning blames the pair, not harmless ojama, for a buried chain', async ({ page }) => {
  const queue = ['YP', { ojama: [0, 0, 0, 0, 0, 1] }, 'RY'];
  await page.goto(sandbox({ field: board('.GB.../.RGB../PRGB../YRGB..'), queue }));
  await expect(page.getByTestId('pair')).toBeVisible();
  await press(page, 'a a');
  await expect(page.getByText('Buries your 3-chain')).toBeVisible();
});

test('H in the editor brings a hint with one press, each time that the tab was shut', async ({ page }) => {
  await page.goto(urlOf('/', { field: board(STAIRS), queue: ['YP', 'RY'] }));
  const ghosts = page.getByTestId('hint-ghost');
  for (let visit = 0; visit < 2; visit++) {
    await tab(page, 'Chain').click();
    await expect(ghosts).toHaveCount(0);
    await press(page, 'h');
    await expect(ghosts).toHaveCount(2);
  }
  await press(page, 'h');
  await expect(ghosts).toHaveCount(0);
});

test('a sideways phone has the warning beside the field, clear of the pair', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(sandbox({ queue: ['PP', { ojama: [4, 4, 4, 4, 4, 4] }, 'RP'] }));
  const warning = page.getByText('Ojama will spoil your 3-chain');
  await expect(warning).toBeInViewport({ ratio: 1 });
  const field = await mainBoard(page).boundingBox();
  expect((await warning.boundingBox()).x).toBeGreaterThan(field.x + field.width);
});
