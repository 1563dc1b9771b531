import { PHONE, expect, expectAccessible, press, test } from './helpers.ts';

const PATHS = [
  '/',
  '/sandbox/',
  '/train/',
  '/train/?lesson=gtr',
  '/train/?form=gtr',
  '/train/?puzzle=70',
  '/train/?drill=score',
  '/versus/',
  '/versus/?counter',
  '/library/'
];
const SETUPS = {
  'English, light, desktop': { locale: 'en-GB', colorScheme: 'light' },
  'Japanese, dark, phone': { locale: 'ja-JP', colorScheme: 'dark', ...PHONE }
};

for (const [name, setup] of Object.entries(SETUPS))
  test.describe(name, () => {
    test.use(setup);

    for (const path of PATHS)
      test(`${path} and its tabs have no axe violations`, async ({ page }) => {
        await page.goto(path);
        await expect(page.locator('h1')).toBeAttached();
        await expect(page.locator('html')).toHaveAttribute('lang', setup.locale.slice(0, 2));
        await press(page, 'End');
        await expectAccessible(page);
        for (const tab of (await page.getByRole('tab').all()).slice(1)) {
          await tab.click();
          await expect(page.getByRole('tabpanel')).toContainText(/\S/);
          await expectAccessible(page);
        }
      });

    test('nor have the dialogs', async ({ page }) => {
      await page.goto('/');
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
