import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { button, downloaded, expect, figureOf, press, tab, test as base, urlOf } from './helpers.ts';

const SUB_PATH = '/games/rensa';

/** A plain static host with the site under a sub-path. `release` makes it serve a newer version. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const files = sirv('build');
    let worker = readFileSync('build/service-worker.js', 'utf8');
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      // Some hosts send a folder's address on to its file.
      if (request.url === '/library/')
        return response.writeHead(301, { location: `${SUB_PATH}/library/index.html` }).end();
      if (request.url === '/service-worker.js')
        response.writeHead(200, { 'content-type': 'text/javascript' }).end(worker);
      else files(request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
    const close = () => server.close().closeAllConnections();
    await use({
      site: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
      close,
      release: () => (worker = worker.replace(version, 'newer'))
    });
    close();
  }
});
test.use({ serviceWorkers: 'allow' });

const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated');
const link = (page, name) => page.getByRole('link', { name, exact: true });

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
    ['versus/?counter', 'Counter drill'],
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
  await page.goto(`${host.site}/sandbox/`);
  await installed(page);
  await press(page, 'a a s d s');
  await button(page, 'Real time').click();
  await press(page, 'p');
  host.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expect(button(page, 'Update')).toBeHidden();
  await press(page, 'p');
  await expect(button(page, 'Update')).toBeVisible();

  const moves = await figureOf(page, 'Moves').innerText();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(tab(page, 'Moves')).toBeVisible();
  await expect(figureOf(page, 'Moves')).toHaveText(moves);
  await expect(button(page, 'Update')).toBeHidden();
});

test('a page that the host redirects still opens from the store', async ({ page, host }) => {
  await page.goto(`${host.site}/`);
  await installed(page);
  host.close();
  await page.goto(`${host.site}/library/`);
  await expect(page).toHaveTitle(/^Library/);
});
