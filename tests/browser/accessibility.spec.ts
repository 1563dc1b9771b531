import { PHONE, expect, expectAccessible, press, test } from './helpers.ts';

/** A window's first load costs twice as much as a later one, so pages that leave each other no work share a window. */
const VISITS = [
  ['/'],
  ['/sandbox/'],
  ['/train/', '/train/?lesson=gtr', '/train/?form=gtr', '/train/?puzzle=70', '/train/?drill=score'],
  ['/library/', '/versus/', '/train/?skill=answer&list']
];
const SETUPS = {
  'English, light, desktop': { locale: 'en-GB', colorScheme: 'light' },
  'Japanese, dark, phone': { locale: 'ja-JP', colorScheme: 'dark', ...PHONE }
};

async function expectTabsAccessible(page, path, locale) {
  await page.goto(path);
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
  await press(page, 'End');
  await expectAccessible(page);
  for (const tab of (await page.getByRole('tab').all()).slice(1)) {
    await tab.click();
    await expect(page.getByRole('tabpanel')).toContainText(/\S/);
    await expectAccessible(page);
  }
}

for (const [name, setup] of Object.entries(SETUPS))
  test.describe(name, () => {
    test.use(setup);

    for (const paths of VISITS)
      test(`no tab of ${paths.join(' or ')} has axe violations`, async ({ page }) => {
        for (const path of paths) await test.step(path, () => expectTabsAccessible(page, path, setup.locale));
      });

    test('nor have the dialogs', async ({ page }) => {
      await page.goto('/');
      if (setup.isMobile) await page.getByRole('button', { name: 'その他', exact: true }).click();
      for (const name of [
        /^(Share|共有)$/,
        /^(Import|読込)$/,
        /^(Save|保存)$/,
        /^(Settings|設定)$/,
        /Bonus tables|ボーナス表/,
        null
      ]) {
        if (name) await page.getByRole('button', { name }).click();
        else await press(page, '?');
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectAccessible(page);
        await press(page, 'Escape');
        await expect(page.locator('dialog')).toHaveCount(0);
      }
    });
  });
