import { readHash, writeUrl } from '../../../src/lib/formats/own/url.ts';
import { writeStudyFile } from '../../../src/lib/formats/study-file.ts';
import { MAX_NOTE, makeChapter } from '../../../src/lib/study/study.ts';
import { START_VIEW, newStudy } from '../../../src/lib/study/view.ts';
import { makeResult } from '../../../src/lib/training/tasks/make-result.ts';
import { at, board, valueOf } from '../../support/boards.ts';
import { setUp } from '../../support/set-matches.ts';
import {
  PHONE,
  QUICK_CHAINS,
  button,
  copiedUrl,
  downloaded,
  expect,
  expectAccessible,
  openTask,
  paste,
  place,
  tab,
  test
} from '../helpers.ts';

test.use(QUICK_CHAINS);

const TWO_LINKS = '.G..../.RG.../.RG.../.RG...';
const THREE_LINKS = '.GB.../.RGB../.RGB../.RGB..';
const SIDE = { rows: THREE_LINKS, queue: ['RR', 'YG', 'YB', 'BB', 'GG', 'YB'] };
/** Fields and pairs, with no task yet. */
const CHAPTERS = [
  makeChapter({ title: 'Opening', queue: ['RR', 'GG'] }),
  makeChapter({ title: 'Two links', field: board(TWO_LINKS), queue: ['RB'] }),
  makeChapter({ title: 'Three links', field: board(THREE_LINKS), queue: ['RY'] }),
  { ...setUp([SIDE, { ...SIDE, rows: '' }]).chapter, title: '' }
];

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const boardOf = (page, name) => page.getByRole('img', { name, exact: true });

async function copied(page) {
  await button(page, 'Copy URL').click();
  await expect(page.getByText('Copied.')).toBeAttached();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function setHomework(coach) {
  await coach.goto(valueOf(writeUrl(newStudy(CHAPTERS, 'Week 1'), '/')));
  await openTask(coach);
  await button(coach, 'Find my moves').click();
  await button(coach, 'Play the answer').click();
  await place(coach, [at('1u'), at('2u')]);
  await button(coach, 'Change the task').click();

  await button(coach, 'Next chapter').click();
  await button(coach, 'Reach a goal').click();
  await button(coach, 'Next chapter').click();
  await button(coach, 'Build').click();

  await button(coach, 'Next chapter').click();
  await coach.locator('main button.primary').click();
  await tab(coach, 'Notes').click();
  await button(coach, 'Set a scenario for Player 1').click();
  await coach.getByLabel('Aim', { exact: true }).selectOption('fire');
  await expect(coach.getByTestId('winnable')).toContainText('It can be won');
  return copiedUrl(coach);
}

test('homework of every kind is set, done on a phone with one miss, marked and sent back', async ({
  page: coach,
  browser
}) => {
  const homework = await setHomework(coach);

  const pupil = await (await browser.newContext(PHONE)).newPage();
  const drop = async (...presses) => {
    await expect(pupil.getByTestId('pair').first()).toHaveAttribute('data-pose', '3 up');
    for (const name of [...presses, 'Drop']) await button(pupil, name).tap();
  };
  await pupil.goto(homework);
  await drop('Left', 'Left');
  await drop('Right');
  await expect(pupil.getByTestId('verdict')).toContainText('Not there.');
  await button(pupil, 'Try again').tap();
  await drop('Left');
  for (let task = 0; task < 3; task++) {
    await button(pupil, 'Go on').tap();
    await drop('Left', 'Left');
  }
  // An untitled scenario is not named after a skill that its author never chose.
  await expect(heading(pupil, 'Chapter 4').first()).toBeAttached();
  await expect(heading(pupil, 'Extend')).toHaveCount(0);
  await button(pupil, 'See results').tap();
  await pupil.getByLabel('Your name').fill('Aki');
  await pupil.reload();
  await expect(heading(pupil, '4 of 4 solved')).toBeVisible();
  await expectAccessible(pupil);
  const result = await copied(pupil);

  await coach.goto(result);
  await expect(heading(coach, 'Aki: 4 of 4 solved')).toBeVisible();
  await expect(coach.getByRole('list', { name: 'Tasks' }).locator('small')).toHaveText([
    /^\s*Solved · 1 miss · 0:/,
    ...Array(3).fill(/^\s*Solved at once/)
  ]);
  await expect(boardOf(coach, 'Played: R..G.. R..G..')).toBeInViewport();
  await expect(boardOf(coach, 'Answer: RG.... RG....')).toBeInViewport();
  await coach.getByLabel('Note on move 2').fill('Keep it beside the reds.');
  await expectAccessible(coach);
  await button(coach, 'Send back').click();
  await pupil.goto(await copied(coach));
  await button(pupil, 'Notes (1)').tap();
  await expect(pupil.getByText('Keep it beside the reds.')).toBeInViewport();
  await expect(boardOf(pupil, 'Played: R..G.. R..G..')).toBeInViewport();

  await pupil.getByRole('link', { name: 'Try again' }).tap();
  await expect(pupil.getByText('Move 1 of 2')).toBeVisible();

  // The chat holds Aki's result again, which must not cost it its note.
  await coach.keyboard.press('Escape');
  const { study } = valueOf(readHash(new URL(homework).hash.slice(1)));
  const missed = { outcome: 'missed', seconds: 9, hints: 0, moves: [{ placement: at('6u') }] };
  const work = { 1: [missed], 2: [{ ...missed, outcome: 'gaveUp', moves: [] }] };
  const bens = valueOf(writeUrl({ study: makeResult(study, work, 'Ben'), view: START_VIEW }, ''));
  await paste(coach, `Aki: ${result}\nBen: done! ${new URL(bens, result)}`);
  await expect(coach.getByRole('rowheader')).toHaveText(['Aki', 'Ben', 'Solved at once']);
  await expect(button(coach, 'Ben, Two links: Not solved · 1 miss · 0:09')).toBeVisible();
  // The build has no answer that Ben could have seen.
  await expect(button(coach, 'Ben, Three links: Gave up · 0:09')).toBeVisible();
  await expect(coach.getByText('Not tried or unfinished')).toBeVisible();
  await expectAccessible(coach);
  await coach.getByRole('button', { name: 'Aki, Opening' }).click();
  await expect(coach.getByLabel('Note on move 2')).toHaveValue('Keep it beside the reds.');
});

test('a guide that is too large for a URL is read as a file, and its result goes back as one', async ({
  page
}) => {
  const chapters = Array.from({ length: 10 }, () => ({
    ...CHAPTERS[1],
    note: 'Read on. '.repeat(MAX_NOTE / 10)
  }));
  chapters[0].task = { kind: 'build', pairs: 1, aim: { links: 2 } };
  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
    await chooser.setFiles({ name: 'week.rensa.json', mimeType: 'application/json', buffer });
  };

  await page.goto('/view/');
  await choose('Open a file', Buffer.from('RRGG..'));
  await expect(page.getByRole('alert')).toContainText('This is not a study file');
  // As Notepad saves it under "Unicode".
  await choose('Open a file', Buffer.from(`\ufeff${writeStudyFile(newStudy(chapters, 'Long'))}`, 'utf16le'));
  await place(page, [at('6u')]);
  await page.reload();
  await button(page, 'Results').click();
  const result = await downloaded(page, 'Save as a file');

  await page.goto('/');
  await button(page, 'Import').click();
  await choose('Choose a file', result);
  await button(page, 'Open').click();
  await expect(page.getByTestId('verdict')).toContainText('Missed');
});
