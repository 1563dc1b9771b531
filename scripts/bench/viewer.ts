import { gzipSync } from 'node:zlib';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { gtrGuide } from '../../src/lib/study/gtr-guide/guide.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { report } from './report.ts';
import { studyUrl, withPage } from './site.ts';

export default async function (): Promise<void> {
  for (const [measure, study, last, target] of [
    [
      'First load of /view/, gzipped JavaScript',
      newStudy([makeChapter({ field: EXAMPLES.gtr })]),
      '.board',
      'at most 60 KB'
    ],
    ['With the example guide’s marks and notes', gtrGuide('en'), '[data-testid=note] button', '']
  ] as const)
    await withPage(async (page) => {
      const scripts: Promise<Buffer>[] = [];
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
      await page.goto(studyUrl('/view/', study));
      await page.locator(last).first().waitFor();
      // Playwright's `networkidle` never comes on this page, though every request has finished.
      await page.waitForTimeout(2000);
      const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      report(measure, `${(bytes / 1000).toFixed(1)} KB`, target);
    });
}
