import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { report } from './report.ts';
import { droppedFrames, frameGaps, studyUrl, withPage } from './site.ts';

async function firstLoad(page: Page): Promise<string> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return `${(bytes / 1000).toFixed(1)} KB`;
}

export default async function (): Promise<void> {
  for (const locale of ['en', 'ja'])
    await withPage(
      async (page) =>
        report(`First load of / in ${locale}, gzipped JavaScript`, await firstLoad(page), 'at most 110 KB'),
      { locale }
    );

  await withPage(async (page) => {
    await page.goto(studyUrl('/', newStudy([makeChapter({ field: EXAMPLES.long })])));
    await page.getByText('175,080').first().waitFor();
    await page.waitForTimeout(500);
    for (const [pace, pause] of [
      ['watching each link', 1500],
      ['ten presses a second', 100]
    ] as const) {
      await page.keyboard.press('Home');
      const gaps = await frameGaps(page, async () => {
        for (let link = 0; link < 19; link++) {
          await page.keyboard.press('ArrowRight');
          await page.waitForTimeout(pause);
        }
      });
      report(
        `Stepping a 19-chain, ${pace}`,
        `${droppedFrames(gaps)} of ${gaps.length} frames dropped`,
        'none'
      );
    }
  });
}
