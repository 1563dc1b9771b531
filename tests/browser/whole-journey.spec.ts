import { board } from '../support/boards.ts';
import { startHost } from '../support/hosts.ts';
import {
  button,
  copyPicture,
  expect,
  figureOf,
  installed,
  link,
  mainBoard,
  press,
  tab,
  test,
  urlOf
} from './helpers.ts';

test.use({ serviceWorkers: 'allow' });

test('from a picture to an embedded guide, and back to it tomorrow, offline', async ({ page, context }) => {
  const host = await startHost({});
  await page.goto(urlOf(`${host.site}/`, { field: board('RGB.../RRGB../GGBB..') }));
  await copyPicture(page);
  await press(page, 'Escape');
  await button(page, 'New study').click();
  await press(page, 'Control+v');
  await button(page, 'Open this field').click();
  await expect(page.getByText('GTR', { exact: true })).toBeVisible();

  await button(page, 'Improve').click();
  await page
    .getByRole('button', { name: /At the tail/ })
    .first()
    .click();
  await expect(figureOf(page, 'Chain')).toHaveText('4');

  await button(page, 'Practise').click();
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: /^Play/ }).first().click();
  await expect(figureOf(page, 'Moves')).toHaveText('1');
  await button(page, 'Review').first().click();
  await expect(page.getByRole('img', { name: /best chain after each/ })).toBeVisible();

  await tab(page, 'Guide').click();
  await button(page, 'Add a chapter').click();
  await button(page, 'Add').click();
  await page.getByLabel('Title of the guide').fill('My first tail');
  const field = await mainBoard(page).getAttribute('aria-label');
  await button(page, 'Share').click();
  await button(page, 'To embed').click();
  const blog = await context.newPage();
  await blog.goto(`${host.site}/404.html`);
  await blog.setContent(await page.getByRole('dialog').getByRole('textbox').inputValue());
  await expect(blog.frameLocator('iframe').getByText('My first tail').first()).toBeVisible();

  await installed(page);
  host.close();
  await page.goto('about:blank');
  const tomorrow = await context.newPage();
  await tomorrow.clock.setFixedTime(Date.now() + 86_400_000);
  await tomorrow.goto(`${host.site}/library/`);
  await tomorrow.getByRole('button', { name: /^My first tail/ }).click();
  await expect(mainBoard(tomorrow)).toHaveAttribute('aria-label', field);
  await expect(link(tomorrow, 'Sandbox')).toHaveAttribute('aria-current', 'page');
});
