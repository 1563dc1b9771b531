import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { board } from '../support/boards.ts';
import { startHost } from '../support/hosts.ts';
import {
  button,
  downloaded,
  expect,
  figureOf,
  installed,
  press,
  stopClock,
  tab,
  test as base,
  urlOf
} from './helpers.ts';

const SUB_PATH = '/games/rensa';

const test = base.extend({
  habits: [{ base: SUB_PATH, ending: 'either' }, { option: true }],
  host: async ({ habits }, use) => {
    const host = await startHost(habits);
    await use(host);
    host.close();
  }
});
test.use({ serviceWorkers: 'allow' });

const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Releases a new version, and waits until the browser has stored it. */
async function fetchNewVersion(page, host) {
  host.release();
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => installing.addEventListener('statechange', done));
  });
}

test('under a sub-path, deep URLs and links work, and nothing else is asked for', async ({
  page,
  context,
  host
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await page.goto(urlOf(`${host.site}/sandbox/index.html`, { queue: ['RG', 'BY'], title: 'Deep' }));
  await expect(page).toHaveTitle(/^Deep/);
  await page.reload();
  await expect(page).toHaveTitle(/^Deep/);
  await expect(link(page, 'Sandbox')).toHaveAttribute('aria-current', 'page');
  await page.goto(`${host.site}/train/?puzzle=3`);
  await expect(page.locator('h1')).toContainText('Puzzle 3');
  for (const name of ['Versus', 'Library']) {
    await link(page, name).click();
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
  }
  await link(page, 'Editor').click();
  await expect(page).toHaveTitle(/^Deep/);
  await button(page, 'Share').click();
  expect(await page.getByRole('dialog').getByRole('textbox').first().inputValue()).toContain(
    `${host.site}/#r2-`
  );
  await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveAttribute(
    'content',
    /default-src 'self'/
  );
  expect(asked.filter((url) => !url.startsWith(`${host.site}/`))).toEqual([]);
});

test('after one visit every page works with the host gone, the coach and the GIF too', async ({
  page,
  context,
  host
}) => {
  await page.goto(urlOf(`${host.site}/`, { field: EXAMPLES.stairs }));
  await installed(page);
  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(`${host.site}/${src}`)).ok()).toBe(true);
  host.close();
  await devTools.send('Network.clearBrowserCache');

  await page.reload();
  await expect(figureOf(page, 'Chain')).toHaveText('5');
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByRole('tab', { name: /Image/ }).click();
  await button(page, 'Animation').click();
  expect((await downloaded(page, 'Save GIF')).toString('latin1', 0, 6)).toBe('GIF89a');
  await page.goto(`${host.site}/sandbox`);
  await button(page, 'Hint').click();
  await expect(page.getByRole('list', { name: 'Hint' }).getByRole('listitem')).toHaveCount(3);
  for (const [path, heading] of [
    ['train/?lesson=gtr', 'GTR'],
    ['versus/?counter', /^Answer 1/],
    ['library/', 'Library']
  ]) {
    await page.goto(`${host.site}/${path}`);
    await expect(page.locator('h1')).toHaveText(heading);
  }
  await page.goto(`${host.site}/view/`);
  await page.getByRole('link', { name: 'GTR and its tails' }).click();
  await link(page, 'Edit a copy').click();
  await expect(figureOf(page, 'Chain')).toHaveText('2');
});

test('a new version waits for the game to pause, and the update keeps the work', async ({ page, host }) => {
  await page.clock.install({ time: 0 });
  await page.goto(`${host.site}/sandbox/`);
  await installed(page);
  await press(page, 'a a s d s');
  await button(page, 'Real time').click();
  // Left to run, the game could be lost before the new version is stored.
  await stopClock(page);
  await press(page, 'p');
  await fetchNewVersion(page, host);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe(
    'installed'
  );
  await expect(button(page, 'Update')).toBeHidden();
  await press(page, 'p');
  await expect(button(page, 'Update')).toBeVisible();
  await page.clock.resume();

  const moves = await figureOf(page, 'Moves').innerText();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(tab(page, 'Moves')).toBeVisible();
  await expect(figureOf(page, 'Moves')).toHaveText(moves);
  await expect(button(page, 'Update')).toBeHidden();
});

test('the files of earlier versions stay until no page can be running them', async ({
  page,
  context,
  host
}) => {
  const stored = () => page.evaluate(() => caches.keys());
  await page.goto(`${host.site}/library/`);
  await installed(page);
  const [first] = await stored();
  const old = await context.newPage();
  await old.goto(`${host.site}/library/`);
  for (const count of [2, 3]) {
    await fetchNewVersion(page, host);
    expect(await stored()).toHaveLength(count);
  }
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await installed(page);
  await expect(page.locator('h1')).toHaveText('Library');
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Library');
  expect(await stored()).toContain(first);

  await old.close();
  await page.reload();
  await expect.poll(stored).toEqual([`${first}++`]);
});

const PUZZLE = {
  title: 'Deep',
  field: board('RRR...'),
  queue: ['RG'],
  goal: { kind: 'chain', n: 1, compare: 'atLeast' }
};
const HASH = urlOf('', PUZZLE);

async function expectPuzzleAt(page, address) {
  await expect(page.locator('svg.board').first()).toHaveAttribute('aria-label', /RRR\.\.\./);
  expect(page.url().split(/[?#]/)[0]).toBe(address);
}

for (const [name, habits] of Object.entries({
  'runs Jekyll and adds the closing slash': { base: '/rensa', jekyll: true },
  'serves a page with or without its slash': { base: SUB_PATH, ending: 'either' },
  'takes the slash off, at the root': { ending: 'noSlash' },
  'takes the slash off, under a sub-path': { base: SUB_PATH, ending: 'noSlash' },
  'redirects to index.html': { base: SUB_PATH, ending: 'file' }
}))
  test.describe(() => {
    test.use({ habits });
    test(`on a host that ${name}, deep URLs open on the first visit and offline`, async ({ page, host }) => {
      // The viewer installs no service worker, so both of these come from the host. A task would hide its link.
      await page.goto(`${host.site}/view${urlOf('', { ...PUZZLE, goal: undefined })}`);
      await expectPuzzleAt(page, `${host.site}/view/`);
      expect(await link(page, 'Edit a copy').getAttribute('href')).toContain(`${host.site}/#r2-`);
      await page.goto(`${host.site}/train?trial${HASH}`);
      await expectPuzzleAt(page, `${host.site}/train/`);
      expect(page.url()).toBe(`${host.site}/train/?trial${HASH}`);

      await installed(page);
      host.close();
      for (const [asked, path] of Object.entries({
        sandbox: 'sandbox/',
        '': '',
        'view/index.html': 'view/'
      })) {
        await page.goto(`${host.site}/${asked}${HASH}`);
        await expectPuzzleAt(page, `${host.site}/${path}`);
      }
    });
  });

test.describe(() => {
  test.use({ habits: { base: SUB_PATH, ending: 'noSlash' } });
  test('the front page of a sub-path opens without its slash, and reloads offline', async ({
    page,
    host
  }) => {
    await page.goto(`${host.site}/${HASH}`);
    await expectPuzzleAt(page, `${host.site}/`);
    await expect
      .poll(
        () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state),
        {
          timeout: 30_000
        }
      )
      .toBe('activated');
    host.close();
    await page.reload();
    await expectPuzzleAt(page, `${host.site}/`);
  });
});

test.describe(() => {
  test.use({ habits: { base: SUB_PATH, ending: 'noSlash' }, serviceWorkers: 'block' });
  test('a host’s policy against WebAssembly is named, and the coach starts once it is lifted', async ({
    page,
    host
  }) => {
    host.headers['content-security-policy'] = "script-src 'self' 'unsafe-inline'";
    host.headers['cache-control'] = 'no-store';
    await page.goto(urlOf(`${host.site}/sandbox/`, { queue: ['RG', 'BY', 'YY'] }));
    await button(page, 'Hint').click();
    await expect(page.getByText(/host may forbid WebAssembly/)).toBeVisible();
    await press(page, 's');
    await expect(figureOf(page, 'Moves')).toHaveText('1');

    delete host.headers['content-security-policy'];
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload and try again').click()]);
    await expect(figureOf(page, 'Moves')).toHaveText('1');
    await button(page, 'Hint').click();
    await expect(page.getByRole('list', { name: 'Hint' }).getByRole('listitem')).toHaveCount(3);
  });

  test('the end of a sentence after a URL is passed over on every page', async ({ page, host }) => {
    for (const [path, end] of [
      ['', '.'],
      ['sandbox/', ').'],
      ['', '.%E3%81'],
      ['sandbox/', '%).'],
      ['train/', '。見て'],
      ['view/', '>,']
    ]) {
      await page.goto(`${host.site}/${path}${HASH}${end}`);
      await expectPuzzleAt(page, `${host.site}/${path}`);
      await expect(page.getByText(/cut short/)).toBeHidden();
    }
  });
});
