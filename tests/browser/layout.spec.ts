import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { board } from '../support/boards.ts';
import { button, expect, test, urlOf } from './helpers.ts';

const SIZES = [
  [360, 640],
  [640, 360],
  [844, 390],
  [1280, 720],
  [1920, 1080]
];
const LONG_NAMED = {
  field: board('RRBB..'),
  rules: { ...DEFAULT_RULES, popSize: 3, scoring: { game: 'fever', character: 'Suketoudara', mode: 'fever' } }
};
const PAGES = [
  { name: 'the editor', path: '/' },
  {
    name: 'the sandbox',
    path: urlOf('/sandbox/', { field: board('RRRBB.'), deal: { seed: 1, colours: 4 } })
  },
  { name: 'the sandbox under Fever', path: urlOf('/sandbox/', LONG_NAMED) },
  { name: 'the editor under Fever, in Japanese,', path: urlOf('/', LONG_NAMED) },
  { name: 'the sandbox under Fever, in Japanese,', path: urlOf('/sandbox/', LONG_NAMED) },
  { name: 'a lesson', path: '/train/?lesson=gtr' },
  { name: 'a puzzle', path: '/train/?puzzle=40' },
  { name: 'a drill', path: '/train/?drill=trigger', start: 'Start' },
  { name: 'form practice', path: '/train/?form=gtr&seed=1' },
  { name: 'a rung', path: '/train/?build=3&seed=1' },
  { name: 'an opening', path: '/train/?opening=ABAC' },
  { name: 'a match', path: '/versus/', start: 'Start the match' }
];

/** Runs in the page. Names whatever is cut off or too small to read. */
function faults() {
  const found = [];
  const controls = [...document.querySelectorAll('.controls button, .rail button, .arena button')];
  if (!controls.length) found.push('no controls');
  for (const part of [...document.querySelectorAll('svg.board, .next'), ...controls]) {
    // A lesson hides the empty rows of its board on purpose, but never a puyo.
    const crop = part.closest('.cropped .stage');
    const { left, top, right, bottom } = (crop ?? part).getBoundingClientRect();
    if (crop && [...part.querySelectorAll('use')].some((puyo) => puyo.getBoundingClientRect().top < top))
      found.push('a puyo is cropped');
    const floor = Math.min(innerHeight, part.closest('.rail')?.getBoundingClientRect().bottom ?? Infinity);
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > floor + 0.5)
      found.push(`cut off: ${part.ariaLabel ?? part.textContent}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push('scrolls sideways');
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, textContent: text } = texts.currentNode;
    if (!text.trim() || !parent.checkVisibility()) continue;
    const matrix = parent instanceof SVGGraphicsElement && parent.getScreenCTM();
    const size =
      parseFloat(getComputedStyle(parent).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < 11.95) found.push(`${size.toFixed(1)} px: ${text}`);
  }
  return found;
}

for (const { name, path, start } of PAGES)
  test(`${name} shows its whole field and its controls at every size`, async ({ page }) => {
    await page.goto(path);
    if (name.includes('Japanese')) await button(page, '日本語').click();
    if (start) await button(page, start).click();
    const field = page.locator('svg.board').first();
    await field.waitFor();
    if (name.includes('Fever')) await page.getByTestId('rule-set').waitFor();
    const heights = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(faults), { message: `${width} × ${height}`, timeout: 3000 })
        .toEqual([]);
      heights.push((await field.boundingBox()).height);
    }
    expect(heights.at(-1)).toBeGreaterThan(heights.at(-2) * 1.4);
  });

test('a newcomer is welcomed once, sees all eight links, and finds a match to study', async ({ page }) => {
  const welcome = page.getByRole('region', { name: 'Welcome' });
  await page.goto(urlOf('/', { field: board('RRRB..') }));
  await page.reload();
  await expect(button(page, 'Share')).toBeVisible();
  await expect(welcome).toBeHidden();

  page = await page.context().newPage();
  const shown = page.getByRole('region', { name: 'Welcome' });
  await page.goto('/');
  await expect(shown).toBeInViewport({ ratio: 1 });
  const lastLink = button(page, 'Go to link 8');
  const place = await lastLink.boundingBox();
  for (let link = 1; link <= 8; link++) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByTestId('formula')).toContainText(new RegExp(`${link}.. link`));
    await expect(lastLink).toBeInViewport({ ratio: 1 });
    expect(await lastLink.boundingBox()).toEqual(place);
  }
  await page.reload();
  await shown.getByRole('link', { name: 'Study a match' }).click();
  await expect(page.getByText('Example: computer against computer').first()).toBeVisible();

  page = await page.context().newPage();
  await page.goto('/');
  await expect(button(page, 'Share')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Welcome' })).toBeHidden();
});

test('a sideways phone has an exercise’s verdict beside the field', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/train/?opening=ABAC');
  await button(page, 'Right').click();
  await button(page, 'Drop').click();
  await expect(button(page, 'Try that move again')).toBeInViewport({ ratio: 1 });
  const verdict = await page.getByRole('status').filter({ hasText: 'is a miss' }).boundingBox();
  const field = await page.locator('svg.board').first().boundingBox();
  expect(verdict.x).toBeGreaterThan(field.x + field.width);
});
