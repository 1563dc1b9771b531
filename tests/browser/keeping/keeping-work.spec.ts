import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { at, board, valueOf } from '../../support/boards.ts';
import {
  button,
  cellPoint,
  expect,
  expectField,
  mainBoard,
  press,
  recentRecords as kept,
  tab,
  test,
  urlOf
} from '../helpers.ts';
import { readHash, restoreStudy } from '../../support/flat.ts';

const STARTER = 'RYB.../YBG.../YBG.../YBRG.P/RGBYYP/RRGBBY/GGBPPY';
const line = (...places) => treeOfLine(places.map((place) => ({ placement: at(place) })));
const nav = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const inAddress = (page) => readHash(new URL(page.url()).hash.slice(1)).value;
const inEditor = (page) => expect(page.getByRole('application')).toBeVisible();
const inSandbox = (page) => expect(page.getByTestId('pair')).toBeVisible();

async function paint(page, column, row = 1) {
  await inEditor(page);
  await page.mouse.click(...(await cellPoint(page, column, row)));
}

async function newTab(context, url = '/') {
  const page = await context.newPage();
  await page.goto(url);
  await expect(mainBoard(page).or(page.getByRole('tab', { name: /^Recent/ }))).toBeVisible();
  return page;
}

async function close(page) {
  await page.goto('about:blank');
  await page.close();
}

test('an idle tab writes nothing over the one that painted', async ({ context }) => {
  const [a, b] = [await newTab(context), await newTab(context)];
  await press(b, 'ArrowRight');
  await nav(b, 'Sandbox');
  await expectField(b, '');
  await b.reload();
  expect(await b.evaluate(() => Object.keys(localStorage))).toEqual(['rensa-lab.welcomed']);
  expect(await kept(b)).toEqual([]);
  await paint(a, 6);
  await close(a);
  await close(b);
  await expectField(await newTab(context), STARTER.replace(/.$/, 'R'));
});

test('where two tabs change one study, both versions stay', async ({ context }) => {
  const a = await newTab(context, urlOf('/', {}));
  await paint(a, 1);
  await expect.poll(() => kept(a)).toHaveLength(1);
  const b = await newTab(context);
  await expectField(b, 'R.....');
  await paint(a, 3);
  await a.reload();
  // By the time it is shown, this version has reached Recent, where the other tab's will meet it.
  await expectField(a, 'R.R...');
  await paint(b, 5);
  await expect(b.getByText('Both versions are in the Library')).toBeVisible();
  await paint(b, 6);
  await b.reload();
  await expectField(a, 'R.R...');
  await expectField(b, 'R...RR');
  await expect.poll(() => kept(a)).toHaveLength(2);
});

test('a friend’s URL does not displace a painted board', async ({ context }) => {
  const first = await newTab(context, urlOf('/', { title: 'Mine' }));
  await paint(first, 2);
  await close(first);
  const page = await newTab(context, urlOf('/', { field: board('GG..BB') }));
  await page.reload();
  await expectField(page, 'GG..BB');
  await paint(page, 3);
  await nav(page, 'Library');
  await page.getByRole('button', { name: /^Mine/ }).click();
  await expectField(page, '.R....');
});

test('Back through the library never rolls painting back', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  await paint(page, 1);
  await nav(page, 'Library');
  await expect(page.getByRole('tab', { name: /^Recent/ })).toBeVisible();
  await nav(page, 'Editor');
  await paint(page, 3);
  await page.goBack();
  await expect(page.getByRole('tab', { name: /^Recent/ })).toBeVisible();
  await page.goBack();
  await expectField(page, 'R.R...');
  await expect.poll(() => inAddress(page)?.field).toEqual(board('R.R...'));
});

test('Undo reaches the painted board through two library studies', async ({ page }) => {
  for (const [title, field] of [
    ['One', 'GG....'],
    ['Two', 'BB....']
  ]) {
    await page.goto(urlOf('/', { title, field: board(field) }));
    await expectField(page, field);
    await button(page, 'Save').click();
    await button(page.getByRole('dialog'), 'Save').click();
    await expect(page.getByText('Saved to the library.')).toBeVisible();
  }
  await button(page, 'New study').click();
  await paint(page, 4);
  for (const title of ['One', 'Two']) {
    await nav(page, 'Library');
    await tab(page, /^Saved/).click();
    await page.getByRole('button', { name: new RegExp(`^${title}`) }).click();
    await inEditor(page);
  }
  await press(page, 'Control+z Control+z');
  await expectField(page, '...R..');
});

test('Back finds a study that has outgrown its URL', async ({ page }) => {
  const note = Array.from({ length: 3900 }, (_, at) => String.fromCharCode(0x4e00 + at * 5)).join('');
  await page.goto(urlOf('/', { field: board('YY....') }));
  await tab(page, 'Guide').click();
  await page.getByLabel('Note', { exact: true }).fill(note);
  await expect(page.getByText('outgrown a URL')).toBeVisible();
  await tab(page, 'Tools').click();
  await button(page, 'Stairs').click();
  await page.reload();
  await inEditor(page);
  await page.goBack();
  await expectField(page, 'YY....');
  await tab(page, 'Guide').click();
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue(note);
});

test('Practise and Edit change nothing', async ({ page }) => {
  const url = urlOf('/', {
    note: 'Mind the drop',
    goal: { kind: 'chain', n: 2, compare: 'exactly' },
    queue: [{ ojama: [1, 0, 0, 0, 0, 2] }, 'RR', 'GG']
  });
  await page.goto(url);
  await button(page, 'Practise').click();
  await expectField(page, '.....O/O....O');
  await button(page, 'Edit').click();
  await inEditor(page);
  await expect.poll(() => inAddress(page)).toEqual(valueOf(readHash(url.split('#')[1])));
  expect(await kept(page)).toEqual([]);
});

test('moves outlast the editor, painting and new pairs', async ({ page }) => {
  await page.goto(urlOf('/sandbox/', { title: 'Game', note: 'Why', queue: ['RG', 'BB', 'YY'] }));
  await inSandbox(page);
  await press(page, 's s u a s');
  await page.getByLabel('Note on this move').fill('branch');
  await button(page, 'Edit').click();
  await expectField(page, '.BG.../.BR...');
  await paint(page, 6);
  await button(page, 'Practise').click();
  await inSandbox(page);
  await press(page, 'd s');
  await expectField(page, '.BGY../.BRY.R');
  await expect.poll(() => inAddress(page)?.tree.length).toBe(5);
  const played = inAddress(page);
  expect(played.tree.map(({ note }) => note)).toContain('branch');

  await press(page, 'n n');
  await expect.poll(() => inAddress(page)).toMatchObject({ title: 'Game', note: 'Why', tree: [] });
  await expect.poll(() => kept(page)).toHaveLength(2);
  await press(page, 'Control+z Control+z');
  await expect.poll(() => inAddress(page)).toEqual(played);
});

test('a changed queue or start field says what it did to the moves, and can be undone', async ({ page }) => {
  await page.goto(urlOf('/', { queue: ['RG', 'BB'], tree: line('1u', '2u') }));
  await tab(page, 'Pairs').click();
  await page.getByText('Change the pairs, or get a hint').click();
  await button(page, 'Pair 1, axis: Red').click();
  await expect(page.getByText('1 played move now uses another pair.')).toBeVisible();
  await button(page, 'Remove item 2').click();
  await expect(page.getByText('Cut 1 move that can no longer be played.')).toBeVisible();
  await press(page, 'Control+z Control+z');
  await paint(page, 6);
  await button(page, 'Practise').click();
  await inSandbox(page);
  await press(page, 'End');
  await expectField(page, 'GB..../RB...R');
});

test('pressing Editor in the editor keeps the address', async ({ page }) => {
  const url = urlOf('/', { field: board('PP....') });
  await page.goto(url);
  await inEditor(page);
  await nav(page, 'Editor');
  await paint(page, 3);
  await expect.poll(() => inAddress(page)?.field).toEqual(board('PPR...'));
  await nav(page, 'Editor');
  await page.waitForTimeout(500);
  expect(inAddress(page).field).toEqual(board('PPR...'));
});

test('work is kept, and pages open, while the browser refuses history writes', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  await inEditor(page);
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await paint(page, 1);
  await expect.poll(() => kept(page)).toHaveLength(1);
  await paint(page, 3);
  await page.waitForTimeout(500);
  await nav(page, 'Sandbox');
  await inSandbox(page);
  await page.reload();
  await expectField(page, 'R.R...');
});

test('undo that runs on into an earlier study loses none of it', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  for (const column of [1, 3]) await paint(page, column);
  await button(page, 'New study').click();
  await paint(page, 6);
  for (const key of ['Control', ...'zzzzzz']) await page.keyboard.down(key);
  for (const key of ['z', 'Control']) await page.keyboard.up(key);
  await expectField(page, '');
  await press(page, 'Control+z');
  await expectField(page, 'R.R...');
  await press(page, 'Control+z Control+z');
  await expect(page.getByText('It waits in the Library’s bin')).toBeVisible();
  await nav(page, 'Library');
  await tab(page, 'Bin (1)').click();
  await page.getByRole('button', { name: /Put back/ }).click();
  await page.getByRole('tab', { name: /^Recent/ }).click();
  await expect(tab(page, 'Bin (0)')).toBeVisible();
  const records = await kept(page);
  expect(records.map(({ study }) => restoreStudy(study).value.field)).toContainEqual(board('R.R...'));
});

test('a reload keeps a queue that still has the caret', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  await tab(page, 'Pairs').click();
  await page.getByLabel('Queue as text').pressSequentially('RR GG BY');
  await page.reload();
  await tab(page, 'Pairs').click();
  await expect(page.getByLabel('Queue as text')).toHaveValue('RR GG BY');
});

test('Back keeps a queue that still has the caret', async ({ page }) => {
  await page.goto(urlOf('/', { field: board('GG....') }));
  await expectField(page, 'GG....');
  await expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).toContain('studyId');
  const first = page.url();
  await button(page, 'New study').click();
  await paint(page, 1);
  await expect(page).not.toHaveURL(first);
  await tab(page, 'Pairs').click();
  await page.getByLabel('Queue as text').pressSequentially('BY');
  await page.goBack();
  await expectField(page, 'GG....');
  await expect(page.getByLabel('Queue as text')).toHaveValue('');
  await page.goForward();
  await expect(page.getByLabel('Queue as text')).toHaveValue('BY');
});

for (const path of ['/', '/sandbox/'])
  test(`a refused queue’s message stays with its study at ${path}`, async ({ page }) => {
    await page.goto(urlOf(path, { field: board('GG....') }));
    await tab(page, 'Pairs').click();
    await page.getByLabel('Queue as text').fill('XQ');
    await page.getByLabel('Queue as text').blur();
    await expect(page.getByText(/is neither a pair/)).toBeVisible();
    await button(page, 'New study').click();
    await expect(page.getByText(/is neither a pair/)).toBeHidden();
  });
