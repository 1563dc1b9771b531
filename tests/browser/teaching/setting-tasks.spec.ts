import { scenarioId } from '../../../src/lib/training/scenarios/scenario-id.ts';
import { answering } from '../../support/answering.ts';
import { at, board } from '../../support/boards.ts';
import {
  button,
  copiedUrl,
  expect,
  expectAccessible,
  link,
  openTask,
  place,
  tab,
  test,
  urlOf
} from '../helpers.ts';

test('an author’s slip is not silently the answer, and a shipped scenario joins the guide with its task', async ({
  page
}) => {
  const counts = page.getByTestId('line-counts');
  const answer = page.getByTestId('answer');
  await page.goto(
    urlOf('/sandbox/', { title: 'Homework', field: board('GG..../RR....'), queue: ['RB', 'YY'] })
  );
  await tab(page, 'Guide').click();
  await button(page, 'Set a task').click();
  await button(page, 'Find my moves').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('The task in “Homework” still needs an answer');
  await page.keyboard.press('Escape');
  await button(page, 'Play the answer').click();
  await place(page, [at('6u')]);
  await button(page, 'Take back').click();
  await place(page, [at('3u')]);
  await expect(counts).toHaveText('This line counts as a miss.');
  await expect(answer).toHaveText('Answer: 6↑');
  await expectAccessible(page);
  await button(page, 'Make it the answer').click();
  await button(page, 'Take back').click();
  await place(page, [at('3r')]);
  await button(page, 'Right too').click();
  await expect(answer).toHaveText(/^Answer: 3↑\sRight too: 3→$/);
  expect(new URL(await copiedUrl(page)).pathname).toBe('/view/');

  await button(page, 'Change the task').click();
  await button(page, 'Reach a goal').click();
  await button(page, 'Play the answer').click();
  await expect(page.getByTestId('task')).toContainText('Fire a chain of 2 or more links');

  await button(page, 'Change the task').click();
  await button(page, 'Add a chapter').click();
  await button(page.getByRole('dialog'), 'Empty').click();
  await button(page, 'Add').click();
  // The editor now opens on a chapter with no task, and comes to one later.
  await button(page, 'Practise').click();
  await button(page, 'Edit').click();
  await expect(button(page, 'Practise')).toBeVisible();
  await tab(page, 'Guide').click();
  await button(page, 'Previous chapter').click();
  await expect(button(page, 'Reach a goal')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Next chapter').click();
  await openTask(page);
  await button(page, 'Reach a goal').click();
  await expect(button(page, 'Set the pairs')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('img', { name: 'Its task is not finished' })).toHaveCount(1);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('The task in “Chapter 2” still needs pairs');
  await page.keyboard.press('Escape');
  await button(page, 'Delete the chapter').click();

  await page.goto(`train/?scenario=${scenarioId(answering())}`);
  await button(page, 'Open in the match page').click();
  await expect(page.getByTestId('winnable')).toContainText('It can be won: 6↑ 1↑');
  await page.getByLabel('Most pairs').fill('1');
  await expect(page.getByTestId('winnable')).toContainText('No way to win was found');
  await page.getByLabel('Most pairs').fill('2');
  await expect(page.getByTestId('winnable')).toContainText('It can be won');
  await expectAccessible(page);
  await button(page, 'Add to a guide').click();
  await page.getByRole('button', { name: /^Homework/ }).click();
  await expect(page.getByText('Added as chapter 2.')).toBeVisible();
  const [reader] = await Promise.all([
    page.context().waitForEvent('page'),
    link(page, 'Try it as the reader').click()
  ]);
  await expect(reader.getByTestId('aim')).toContainText('Within 2 pairs, offset all but 6.');
});
