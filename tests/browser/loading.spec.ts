import { test } from '@playwright/test';
import { button, expect } from './helpers.ts';

// A failed fetch is a console error, so this does not use the `test` that forbids one.

test('a dialog that could not be fetched comes, with its styles, once the connection is back', async ({
  page,
  context
}) => {
  await page.goto('/');
  await expect(button(page, 'Share')).toBeVisible();
  await context.setOffline(true);
  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await context.setOffline(false);
  await expect(button(page, 'Copy URL')).toBeVisible({ timeout: 20_000 });
  await expect(page.getByText('could not be loaded')).toBeHidden();
  const unloaded = (links) => links.filter(({ sheet }) => !sheet.cssRules.length);
  expect(await page.locator('link[rel=stylesheet]').evaluateAll(unloaded)).toEqual([]);
});

test('only an old browser is told that it is too old, though none of the app runs there', async ({
  page,
  context
}) => {
  const message = /too old for Rensa Lab.*このブラウザは古い/;
  for (const path of ['/', '/view/']) {
    await page.goto(path);
    await expect(page.getByRole('main')).toBeVisible();
    await expect(page.getByText(message)).toHaveCount(0);
  }

  await context.route('**/*.js', (route) => route.abort());
  const oldBrowsers = [
    ['/view/', 'RegExp = function () { throw new SyntaxError(); }'],
    ['/', 'delete Intl.Segmenter'],
    ['/train/', 'delete Array.prototype.toSorted']
  ];
  for (const [path, lack] of oldBrowsers) {
    const old = await context.newPage();
    await old.addInitScript(
      `{ const whole = RegExp; ${lack}; addEventListener('load', () => (RegExp = whole)); }`
    );
    await old.goto(path);
    await expect(old.getByRole('alert')).toHaveText(message);
    await expect(old.getByRole('alert')).toBeInViewport({ ratio: 1 });
  }
});
