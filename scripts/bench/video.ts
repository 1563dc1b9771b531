import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { filmRound, framesOf, type Film } from '../../tests/support/vision/round-video.ts';
import { report, whole } from './report.ts';
import { withPage } from './site.ts';

const FILM: Film = {
  rules: { seed: 13, colours: 4, startRate: 70, marginStart: 96 },
  seconds: Number(process.env.CLIP_SECONDS ?? 60),
  perSecond: 30,
  codec: 'avc1.42001f',
  bitrate: 4e6,
  width: 1280,
  height: 720,
  cellSize: 44,
  left: 332
};
const REPEATS = [1, 10];
const TARGETS = ['a minute in 30 s, 300 MB', 'ten times as long, 300 MB'];

/** What all the browser's processes hold, in megabytes. */
async function memoryMeter(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', processInfo.map(({ id }) => id).join()], {
      encoding: 'utf8'
    });
    return sizes.split('\n').reduce((sum, kibibytes) => sum + (Number(kibibytes) * 1024) / 1e6, 0);
  };
}

async function timeReading(page: Page, path: string): Promise<string> {
  const frames = framesOf(FILM).map((frame) => Object.values(frame).join());
  const settings = { version: 1, videoFrames: { [`${FILM.width}x${FILM.height}`]: frames.join(' ') } };
  await page.addInitScript((text) => (localStorage['rensa-lab.settings'] = text), JSON.stringify(settings));
  await page.goto('/versus/');
  const offer = page.getByRole('button', { name: 'Read a video' });
  await offer.waitFor();
  const memory = await memoryMeter(page);
  const before = await memory();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), offer.click()]);
  await chooser.setFiles(path);
  await page.getByRole('button', { name: 'Read', exact: true }).click();

  const start = performance.now();
  let peak = before;
  while (await page.getByRole('progressbar', { name: 'Reading the video' }).count()) {
    peak = Math.max(peak, await memory());
    await setTimeout(250);
  }
  const seconds = (performance.now() - start) / 1000;
  const [rounds] = /\d+ rounds?/.exec(await page.getByText(/^Read \d+ round/).innerText())!;
  return `${seconds.toFixed(1)} s, +${whole(peak - before)} MB, ${rounds}`;
}

export default async function video(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'rensa-lab-'));
  try {
    let paths: string[] = [];
    await withPage(async (page) => {
      await page.goto('/library/');
      paths = await filmRound(page, FILM, folder, REPEATS);
    });
    for (const [nth, path] of paths.entries())
      await withPage(async (page) =>
        report(
          `Reading ${FILM.seconds * REPEATS[nth]} s of 720p`,
          await timeReading(page, path),
          TARGETS[nth]
        )
      );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
