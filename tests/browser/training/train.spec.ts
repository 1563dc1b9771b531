import { resolveChain, solve } from '../../../src/lib/index.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { fieldFromRows } from '../../../src/lib/engine/field.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { COURSE } from '../../../src/lib/training/course/course.ts';
import { LESSONS } from '../../../src/lib/training/course/lessons/index.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { at, board } from '../../support/boards.ts';
import {
  QUICK_CHAINS,
  banner,
  button,
  downloaded,
  expect,
  expectAccessible,
  link,
  mainBoard,
  openTask,
  paste,
  place,
  press,
  restore,
  tab,
  test,
  urlOf
} from '../helpers.ts';
import { flatStudy, writeIshikawa } from '../../support/flat.ts';

test.use(QUICK_CHAINS);

const fieldInView = async (page) =>
  fieldFromRows((await mainBoard(page).getAttribute('aria-label')).split(' ').slice(1));

test('a beginner finishes the first lesson, and the list remembers it', async ({ page }) => {
  await page.goto('/train/');
  await link(page, 'Start').click();
  for (const step of LESSONS[0].steps) {
    await expect(page.getByText(step.says[0])).toBeVisible();
    if (step.kind === 'task') await place(page, (await solve(step))[0]);
    await button(page, 'Next').click();
  }
  await expect(page.getByText('Lesson complete')).toBeVisible();
  await link(page, 'Back to training').click();
  const count = page.getByText(`1 of ${COURSE.length} done`);
  await expect(count).toBeVisible();
  await page.reload();
  await expect(count).toBeVisible();
});

test('a failed puzzle gives hints in steps, waits for a replay, and goes into the backup', async ({
  page
}) => {
  await page.goto('/train/?puzzle=40');
  await place(page, [at('1u'), at('6u')]);
  await expect(banner(page, 'Not this time')).toContainText(/still to clear|the goal is|popped nothing/);
  await button(page, 'Show the trigger').click();
  await expect(page.getByText(/To finish, pop/)).toBeVisible();
  await button(page, 'Show the first move').click();
  await expect(page.getByTestId('hint-ghost')).toHaveCount(2);
  await button(page, 'Show the solution').click();
  await expect(banner(page, 'That is one solution')).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);
  await page.reload();
  await place(page, (await solve(PUZZLES[39]))[0]);
  await expect(banner(page, 'You followed the solution')).toBeVisible({ timeout: 20_000 });

  await link(page, 'Library').click();
  const backup = await downloaded(page, 'Back up');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await restore(page, backup);
  await link(page, 'Train').click();
  await link(page, /Replay failed.*\(1\)/).click();
  await place(page, (await solve(PUZZLES[39]))[0]);
  await button(banner(page, 'Solved'), 'Next').click({ timeout: 20_000 });
  await expect(page.getByText('Nothing is left to replay.')).toBeVisible();
});

test('a position saved from a review comes back to be practised', async ({ page }) => {
  const tree = treeOfLine([{ placement: at('1d') }]);
  await page.goto(
    urlOf('/sandbox/', { field: board('.GB.../.RGB../PRGB../YRGB..'), queue: ['PY', 'YP', 'PY'], tree })
  );
  await tab(page, 'Coach').click();
  await button(page.getByRole('tabpanel'), 'Review').click();
  for (const name of ['Review this line', 'Try again', 'Save for practice']) await button(page, name).click();
  await link(page, 'Train').click();
  await link(page, /Replay failed/).click();
  await expect(page.getByText(/hold a chain of 3 links/)).toBeVisible();
  await place(page, [at('6u')]);
  await expect(banner(page, 'Solved')).toBeVisible();
});

test('the daily puzzle of a date is the same for everyone', async ({ browser, baseURL }) => {
  async function dailyFor(timezoneId, locale, time) {
    const page = await browser.newPage({ timezoneId, locale });
    await page.clock.setFixedTime(time);
    await page.goto(`${baseURL}/train/?daily`);
    await expect(page.getByText(time.slice(0, 10)).first()).toBeVisible({ timeout: 40_000 });
    await expect(mainBoard(page)).toBeVisible({ timeout: 40_000 });
    const field = await fieldInView(page);
    await page.close();
    return field;
  }
  // In UTC these are the day before and the day after, and the Thai calendar counts other years.
  const first = await dailyFor('Pacific/Kiritimati', 'th-TH', '2027-01-04T00:05+14:00');
  expect(await dailyFor('Pacific/Pago_Pago', 'en-US', '2027-01-04T23:55-11:00')).toEqual(first);
  expect(await dailyFor('Europe/London', 'en-GB', '2027-01-04T12:00Z')).toEqual(first);
  expect(await dailyFor('Asia/Tokyo', 'en-GB', '2027-01-05T00:05+09:00')).not.toEqual(first);
});

test('a new puzzle survives a reload', async ({ page }) => {
  await page.goto('/train/?endless=2');
  const made = await fieldInView(page);
  await page.reload();
  expect(await fieldInView(page)).toEqual(made);
});

test('a reading drill hides the field, and a score drill shows its formula', async ({ page }) => {
  await page.goto('/train/?drill=length');

  await button(page, 'Start').click();
  const { links } = resolveChain(await fieldInView(page));
  await expect(page.getByText('0 of 0 right')).toHaveCount(0);
  await expect(page.getByText('The field is hidden')).toBeVisible();
  await page.getByLabel('Your answer').fill(String(links.length));
  await press(page, 'Enter');
  await expect(page.getByText('1 of 1 right')).toBeVisible();

  await page.goto('/train/?drill=score');
  await button(page, 'Start').click();
  await page.getByLabel('Your answer').fill('７');
  await button(page, 'Check').click();
  await expect(page.getByText(/Not quite/)).toBeVisible();
  await expect(page.getByTestId('ojama-sum')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/train/?tab=progress');
  await expect(page.getByRole('img', { name: '1 solved and 1 missed' })).toBeVisible();
});

test('an author solves a puzzle and shares it without its answer', async ({ page, browser }) => {
  await page.goto(
    urlOf('/', {
      field: board('.....B/.....R/....BR/...BBR'),
      queue: ['RY'],
      tree: treeOfLine([{ placement: at('5u') }])
    })
  );
  await openTask(page);
  await button(page, 'Reach a goal').click();
  await page.getByLabel('Counts if it is').selectOption('exactly');
  await page.getByLabel('Number', { exact: true }).fill('3');
  await button(page, 'Solve').click();
  await expect(page.getByText('No solution: every line was ruled out.')).toBeVisible();
  await page.getByLabel('Number', { exact: true }).fill('2');
  await button(page, 'Solve').click();
  await expect(page.getByRole('list', { name: 'Solutions' }).getByRole('button')).toHaveText([
    '5↑',
    '5→',
    '5←'
  ]);
  await expectAccessible(page);

  // The author's answer stays out of the URL.
  await button(page, '5↑').click();
  await expect(page).toHaveURL(/sandbox/);
  await button(page, 'Share').click();
  await button(page, 'To solve').click();
  const url = await page.getByRole('dialog').getByRole('textbox').inputValue();
  expect(url).toContain(
    urlOf('/train/', {
      field: board('.....B/.....R/....BR/...BBR'),
      queue: ['RY'],
      goal: { kind: 'chain', n: 2, compare: 'exactly' }
    })
  );
  const friend = await browser.newPage({ locale: 'en-GB' });
  await friend.goto(url);
  await place(friend, [at('5u')]);
  await expect(banner(friend, 'Solved')).toBeVisible();
  await button(friend, 'Share the puzzle').click();
  await expect(friend.getByRole('dialog').getByRole('textbox')).toHaveValue(url);
});

test('a field that already pops is offered as a puzzle with its top taken off', async ({ page }) => {
  await page.goto('/');
  await openTask(page);
  await expect(button(page, 'Reach a goal')).toBeVisible();
  // The starter has a main chain, but does not pop.
  await expect(button(page, '2 pairs')).toBeHidden();

  await page.goto(urlOf('/', { field: EXAMPLES.first }));
  await button(page, '2 pairs').click();
  await expect(page.getByText('Fire a chain of 4 or more links')).toBeVisible();
  await button(page, 'Solve').click();
  await expect(page.getByRole('list', { name: 'Solutions' })).toBeVisible();
});

test('a long search shows progress and stops', async ({ page }) => {
  await page.goto(
    urlOf('/', {
      field: board('OOOOOO'),
      queue: Array(4).fill(['RG', 'BY', 'PR']).flat(),
      goal: { kind: 'coloursAtOnce', n: 5, compare: 'exactly' }
    })
  );
  await openTask(page);
  await button(page, 'Solve').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByText(/^Stopped, with/)).toBeVisible();
});

test('another site’s puzzle opens here', async ({ page }) => {
  await page.goto('/train/');
  await expect(page.locator('h1')).toHaveText('Train');
  await paste(page, writeIshikawa(flatStudy(PUZZLES[0])).url);
  await place(page, (await solve(PUZZLES[0]))[0]);
  await expect(banner(page, 'Solved')).toBeVisible();
});
