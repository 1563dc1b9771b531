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
