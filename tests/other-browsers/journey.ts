// A short journey through every page, in Firefox and WebKit. It leaves a picture of each step's end in test-results.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { toFlat } from '../../src/lib/formats/own/flat-study.ts';
import { writeUrl as writeViewed } from '../../src/lib/formats/own/url.ts';
import { solve, writeUrl } from '../../src/lib/index.ts';
import { chapterOfRound } from '../../src/lib/match/rounds.ts';
import { gtrGuide } from '../../src/lib/study/gtr-guide/guide.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { LESSONS } from '../../src/lib/training/course/lessons/index.ts';
import { board, valueOf } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';
import { filmingScript, framesOf, smallFilm } from '../support/vision/round-video.ts';
import { liveRound } from '../support/rounds.ts';
import { BROWSERS, launch } from './browsers.ts';
import { serveWatched, takeDownload, takeErrors } from './watched-site.ts';
import { until, type Page } from './webdriver.ts';

const RESULTS = 'test-results/other-browsers';
const GTR = 'RGB.../RRGB../GGBB..';
const WELL = 'svg.board .well';
const FILM = smallFilm(6);

const urlOf = (path: string, parts: object) => valueOf(writeUrl(flatStudy(parts), path));
const seesField = (page: Page, rows: string) => page.find('svg.board', `Field: ${rows.replaceAll('/', ' ')}`);
const cell = (column: number, row: number, columns = 6, rows = 13) => [
  (column - 0.5) / columns,
  (rows + 0.5 - row) / rows
];

async function place(page: Page, { column, direction }) {
  await page.find('[data-pose="3 up"]');
  const turns = { up: [], right: ['x'], down: ['x', 'x'], left: ['z'] }[direction];
  await page.press([...turns, ...Array(Math.abs(column - 3)).fill(column < 3 ? 'a' : 'd'), 's'].join(' '));
}

/** `keep` writes a file, and gives its path. */
type Step = (page: Page, keep: (name: string, content: Buffer) => string) => Promise<unknown>;

const STEPS: Record<string, Step> = {
  async 'editor: a chain is painted, kept over a reload, and stepped through'(page) {
    await page.goto(urlOf('/', { field: board('G...../RGG...') }));
    await seesField(page, 'G...../RGG...');
    await page.press('1');
    await page.drag(WELL, cell(4, 1), cell(6, 1));
    await seesField(page, 'G...../RGGRRR');
    await page.drag(WELL, cell(6, 2));
    await seesField(page, 'G....R/RGGRRR');
    await page.reload();
    await seesField(page, 'G....R/RGGRRR');
    await page.press('End');
    await seesField(page, 'G...../RGG...');
  },

  async 'pictures: a GIF and a PNG are exported, and the PNG is read back'(page, keep) {
    await page.goto(urlOf('/', { field: board(GTR) }));
    await page.click('Share');
    await page.click('Images');
    await page.click('Save PNG');
    const picture = keep('export.png', await takeDownload(page));
    await page.click('Animation');
    await page.click('Save GIF');
    const gif = await takeDownload(page);
    keep('export.gif', gif);
    assert.ok(new GifReader(gif).numFrames() > 3);
    await page.goto(urlOf('/', { field: board('Y.....') }));
    await page.click('Import');
    await page.choose('Choose a picture', picture);
    await page.click('Open this field');
    await seesField(page, GTR);
  },

  async 'large field: a puyo is drawn on the canvas where it was painted'(page) {
    await page.goto(urlOf('/', { field: board('Y.....') }));
    await page.click('Rules');
    await page.click(/^Mini Puyo/);
    await page.find('.frame canvas');
    await page.press('2');
    await page.drag(WELL, cell(8, 1, 10, 19));
    await seesField(page, 'Y......G..');
    await until('a green puyo on the canvas', async () => {
      const [red, green, blue] = await page.run(
        (well: Element, [across, down]: number[]) => {
          const canvas = document.querySelector<HTMLCanvasElement>('.frame canvas')!;
          const [field, own] = [well.getBoundingClientRect(), canvas.getBoundingClientRect()];
          const scale = canvas.width / own.width;
          const x = scale * (field.x + across * field.width - own.x);
          const y = scale * (field.y + down * field.height - own.y);
          return [...canvas.getContext('2d')!.getImageData(x, y, 1, 1).data];
        },
        await page.find(WELL),
        cell(8, 0.7, 10, 19)
      );
      return green > red + 50 && green > blue + 50;
    });
  },

  async 'sandbox: a pair is placed, and a hint from the worker is played'(page) {
    await page.goto(urlOf('/sandbox/', { field: board(GTR), queue: ['YY', 'RG', 'BY', 'GG'] }));
    await place(page, { column: 6, direction: 'up' });
    await seesField(page, 'RGB.../RRGB.Y/GGBB.Y');
    await page.click('Hint');
    await page.click(/^Play\b/);
    await page.find('dl.card div', /^Moves\s*2$/);
  },

  async 'train: the first lesson is finished'(page) {
    await page.goto(`/train/?lesson=${LESSONS[0].id}`);
    for (const step of LESSONS[0].steps) {
      await page.find('p', step.says[0]);
      if (step.kind === 'task') for (const placement of (await solve(step))[0]) await place(page, placement);
      await page.click('Next');
    }
    await page.sees(/Lesson complete/);
  },

  async 'versus: both sides place pairs'(page) {
    await page.goto('/versus/');
    await page.click('Start the match');
    await page.find('[data-pose="3 up"]');
    await until('a pair to land on the left', async () => {
      await page.press('s');
      return page.run(() =>
        /: .*[RGBYP]/.test(document.querySelector('svg.board')!.getAttribute('aria-label')!)
      );
    });
    await page.find('svg.board', /^Beginner: .*[RGBYP]/);
    await page.click('Pause');
    await page.find('button', 'Resume');
  },

  async 'match: the timeline is dragged to the end of a round'(page) {
    const round = liveRound({ seed: 7, colours: 3, startRate: 5, marginStart: 96 }).at(-1);
    const names = ['Ann', 'Ben'];
    await page.goto(valueOf(writeViewed(newStudy([chapterOfRound(round, 'Round 1', names)]), '/match/')));
    await page.drag('[role=slider]', [0.5, 0.2], [1.01, 0.2]);
    await page.find('[data-testid=caption]', `${names[round.winner]} won`);
  },

  async 'library: a study is saved, backed up, deleted and restored'(page, keep) {
    await page.goto(urlOf('/', { title: 'My GTR', field: board(GTR) }));
    await page.click('Save');
    await page.find('dialog input');
    await page.click('Save');
    await page.sees(/Saved to the library/);
    await page.goto('/library/');
    await page.find('button', /^My GTR/);
    await page.click(/^Back up/);
    const backup = keep('backup.json', await takeDownload(page));
    await page.click('Delete');
    await page.choose('Restore', backup);
    await page.sees(/Restored 1 study/);
    await page.reload();
    await page.find('button', /^My GTR/);
  },

  async 'view: a guide is stepped through'(page) {
    await page.goto(urlOf('/view/', toFlat(gtrGuide('en'))));
    await page.find('svg.board');
    await page.press('ArrowRight');
    await page.find('[data-testid=formula]', /= 40/);
  },

  async 'video: a round is filmed, read and shown beside its fields'(page, keep) {
    await page.goto('/library/');
    await page.run(`(film) => { ${await filmingScript()}; filming.shoot(film, 1); }`, FILM);
    const video = keep('round.webm', await takeDownload(page));
    const frames = framesOf(FILM).map((frame) => Object.values(frame).join());
    await page.run(
      (settings: string) => localStorage.setItem('rensa-lab.settings', settings),
      JSON.stringify({ version: 1, videoFrames: { [`${FILM.width}x${FILM.height}`]: frames.join(' ') } })
    );
    await page.goto('/');
    await page.click('Import');
    await page.choose('Choose a video', video);
    await page.click('Read');
    await page.sees(/Read 1 round/);
    await page.sees(/No place is marked as doubtful/);
    await page.press('End');
    await until('the video to follow', () =>
      page.run(() => document.querySelector('video')!.currentTime > 3)
    );
  }
};

const site = await serveWatched();
mkdirSync(RESULTS, { recursive: true });

for (const browser of Object.keys(BROWSERS) as (keyof typeof BROWSERS)[])
  test(browser, async (context) => {
    const { page, version } = await launch(browser, site);
    context.after(page.close);
    context.diagnostic(`${browser} ${version}`);

    function keep(name: string, content: Buffer): string {
      const path = resolve(RESULTS, `${browser}-${name}`);
      writeFileSync(path, content);
      return path;
    }

    for (const [title, step] of Object.entries(STEPS))
      await context.test(title, async () => {
        const name = title.split(':')[0].replace(' ', '-');
        await page.resize(1280, 720);
        try {
          await step(page, keep);
          assert.doesNotMatch(await page.run(() => document.body.innerText), /too old/);
        } finally {
          keep(`${name}.png`, await page.screenshot());
          // A browser may keep its window somewhat wider than a phone.
          await page.resize(360, 640);
          keep(`${name}-narrow.png`, await page.screenshot());
          assert.equal(await takeErrors(page), '');
        }
      });
  });
