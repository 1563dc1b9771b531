import { scenarioId } from '../../../src/lib/training/scenarios/scenario-id.ts';
import { answering } from '../../support/answering.ts';
import { PHONE, button, expect, expectAccessible, test } from '../helpers.ts';

test.use(PHONE);

test('a scenario is missed, shown, won, tried in real time and studied, all on one phone screen', async ({
  page
}) => {
  const verdict = page.getByTestId('verdict');
  const drop = async (pair, ...presses) => {
    await expect(page.getByText(new RegExp(`${pair}.*: column 3`, 'i'))).toBeAttached();
    for (const name of [...presses, 'Drop']) await button(page, name).tap();
  };
  const expectOneScreen = async (control) => {
    const parts = [page.getByRole('list', { name: 'Progress' }), button(page, control)];
    for (const part of [...parts, ...(await page.locator('svg.board').all())])
      await expect(part).toBeInViewport({ ratio: 1 });
  };

  await page.goto(`train/?scenario=${scenarioId(answering())}`);
  await expect(page.getByTestId('aim')).toHaveText('15 ojama are coming. Within 2 pairs, offset all but 6.');
  await drop('green', 'Right', 'Right', 'Right');
  await page.reload();
  await expect(page.getByText('1 pair left')).toBeVisible();
  await expectOneScreen('Drop');
  await expectAccessible(page);

  await drop('red', 'Right', 'Right');
  await expect(verdict).toContainText('15 ojama went unanswered, and the limit is 6.');
  await button(page, 'Solution').tap();
  await expect(page.getByTestId('hint-ghost')).toHaveCount(2);
  await button(page, 'Take back').tap();
  await drop('red', 'Left', 'Left');
  await button(page, 'Drop').tap();
  await expect(page.getByTestId('victory')).toHaveText('You did it!');
  await page.setViewportSize({ width: 640, height: 360 });
  await expectOneScreen('Now in real time');
  await expectAccessible(page);

  await button(page, 'Now in real time').tap();
  await button(page, 'Pause').tap();
  await expect(button(page, 'Resume').or(button(page, 'Start'))).toBeVisible();
  await button(page, 'Open in the match page').tap();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuenow',
    String(answering().task.from)
  );
});

test('a scenario that begins in real time keeps its switch when the clock is turned off', async ({
  page
}) => {
  await page.goto(`train/?scenario=${scenarioId(answering())}&live`);
  await button(page, 'Real time').tap();
  await expect(button(page, 'Real time')).toHaveAttribute('aria-pressed', 'false');
});
