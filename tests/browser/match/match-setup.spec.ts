import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { START_VIEW, newStudy } from '../../../src/lib/study/view.ts';
import { board, valueOf } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';
import { button, expect, expectAccessible, expectField, link, tab, test, urlOf } from '../helpers.ts';

const field = (page, seat) => page.locator('svg.board').nth(seat);

async function tap(page, seat, column, row) {
  const box = await field(page, seat).locator('.well').boundingBox();
  await page.mouse.click(box.x + ((column - 0.5) * box.width) / 6, box.y + ((13.5 - row) * box.height) / 13);
}

test('a field is given an opponent, set up and marked, and is never shown as solo', async ({ page }) => {
  await page.goto(
    urlOf('/', { field: board('RR....'), queue: ['RR'], goal: { kind: 'clear', colour: 'all' } })
  );
  await tab(page, 'Guide').click();
  await button(page, 'Add an opponent').click();
  await expect(page.getByText('Its task is for one field')).toBeVisible();
  await expect(page).toHaveURL(/\/match\/#./);
  await button(page, 'Blue').click();
  await tap(page, 1, 6, 1);
  await page.getByLabel('Name', { exact: true }).fill('Rival');
  await page.getByLabel('Ojama in the tray').fill('12');
  await page.getByLabel('Holds an all clear').check();
  await expect(field(page, 1)).toHaveAttribute('aria-label', 'Rival: .....B');
  await expectAccessible(page);

  await tab(page, 'Notes').click();
  await button(page, 'Marks').click();
  await button(page, 'Ring').click();
  await tap(page, 1, 6, 1);
  await expect(field(page, 1).locator('[data-mark]')).toHaveCount(1);
  await expect(field(page, 0).locator('[data-mark]')).toHaveCount(0);

  await tab(page, 'Set up').click();
  await button(page, 'Rival: Open in the editor').click();
  await expectField(page, '.....B');
  await page.goBack();
  await expect(field(page, 1).locator('[data-mark]')).toHaveCount(1);

  await link(page, 'Sandbox').click();
  await expect(button(page, 'Rival alone')).toBeVisible();
  await expect(page).toHaveURL(/\/sandbox\//);
  await expectAccessible(page);
  await link(page, 'Library').click();
  await page.getByRole('button', { name: /^Untitled study/ }).click();
  await expect(page).toHaveURL(/\/match\/#./);
  await tab(page, 'Set up').click();
  await button(page, 'Rival').click();
  await expect(page.getByLabel('Ojama in the tray')).toHaveValue('12');
});

test('a match’s URL leads to its page, where an instant starts a new chapter', async ({ page }) => {
  const live = liveRound({ seed: 7, colours: 4, startRate: 70, marginStart: 96 }, 400).at(-1);
  const viewed = newStudy([chapterOfRound(live, 'Round 1', ['You', 'Rival'])]);
  await page.goto('/library/');
  await page.goto(valueOf(writeUrl({ ...viewed, view: { ...START_VIEW, frame: 300 } }, '/sandbox/')));
  await expect(page).toHaveURL(/\/match\/#./);
  await tab(page, 'Set up').click();
  await button(page, 'New chapter from here').click();
  await expect(page.getByRole('combobox', { name: 'Chapter' })).toHaveValue('1');
  await expect(page.getByRole('group', { name: 'Palette' })).toBeVisible();
  await expect(field(page, 1)).toHaveAttribute('aria-label', /^Rival: .*[RGBYP]/);
  await page.goBack();
  await expect(page).toHaveURL(/\/library\/$/);
});
