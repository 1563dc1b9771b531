import { expect, expectField, figureOf, press, test } from './helpers.ts';

async function tabTo(page, role, name) {
  const target = page.getByRole(role, { name, exact: true }).first();
  // Finding by role is slow, so it is not done again at each stop.
  const handle = await target.elementHandle();
  const isFocused = () => handle.evaluate((element) => element === document.activeElement);
  for (let stop = 0; stop < 120 && !(await isFocused()); stop++) await press(page, 'Tab');
  await expect(target).toBeFocused();
}

test('the editor and the sandbox work by keyboard alone', async ({ page }) => {
  await page.goto('/');
  await tabTo(page, 'button', 'Clear');
  await press(page, 'Enter ArrowUp 1 ArrowUp 1 ArrowUp 1 Escape');
  await expectField(page, 'R...../R...../R.....');
  await tabTo(page, 'button', 'Practise');
  await press(page, 'Enter');
  await expect(page.getByTestId('pair')).toBeVisible();
  await press(page, 'd d s h');
  await tabTo(page, 'tab', 'Coach');
  await expect(page.getByRole('list', { name: 'Hint' })).toBeVisible();
  await press(page, 'ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Moves' })).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByTestId('pair')).toHaveAttribute('data-pose', '3 up');
  await press(page, 'u');
  await expect(figureOf(page, 'Moves')).toHaveText('0');
  await tabTo(page, 'button', 'Share');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
});
