// Takes the docs' pictures from the built site, and draws the manifest's icons from static/icon.svg.
import { readFileSync } from 'node:fs';
import { EXAMPLES } from '../src/lib/study/examples.ts';
import { makeChapter } from '../src/lib/study/study.ts';
import { newStudy } from '../src/lib/study/view.ts';
import { studyUrl, withPage } from './bench/site.ts';

await withPage(
  async (page) => {
    await page.goto(studyUrl('/', newStudy([makeChapter({ field: EXAMPLES.gtr, title: 'GTR' })])), {
      waitUntil: 'networkidle'
    });
    await page.screenshot({ path: 'docs/editor.png' });
  },
  { colorScheme: 'dark' }
);

await withPage(
  async (page) => {
    await page.goto('/match/');
    // It opens the example, whose race and graph are worked out after the page has loaded.
    await page.waitForTimeout(20_000);
    await page.screenshot({ path: 'docs/match.png' });
  },
  { colorScheme: 'dark' }
);

await withPage(async (page) => {
  // The margin keeps the mark inside any shape that a launcher cuts out.
  await page.setContent(
    `<body style="margin: 11vw; background: #1b2233; overflow: hidden">${readFileSync('static/icon.svg', 'utf8')}`
  );
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `static/icon-${size}.png` });
  }
});
