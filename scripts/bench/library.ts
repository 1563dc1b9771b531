import { writeBackup } from '../../src/lib/platform/storage/library/backup.ts';
import { makeEntry } from '../../src/lib/platform/storage/library/entry.ts';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { ms, report } from './report.ts';
import { frameGaps, withPage } from './site.ts';

export default (): Promise<void> =>
  withPage(async (page) => {
    const examples = Object.entries(EXAMPLES);
    const studies = Array.from({ length: 5000 }, (_, number) => {
      const [name, field] = examples[number % examples.length];
      return makeEntry(newStudy([makeChapter({ field, title: `${name} ${number}` })]), [`tag${number % 40}`]);
    });
    await page.goto('/library/');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Restore' }).click()
    ]);
    await chooser.setFiles({
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(writeBackup({ studies }))
    });
    await page.getByText('5,000 studies', { exact: true }).waitFor();

    await page.getByRole('link', { name: 'Editor' }).click();
    await page.waitForTimeout(1000);
    let opening = 0;
    const openGaps = await frameGaps(page, async () => {
      opening = await page.evaluate(async () => {
        const start = performance.now();
        document.querySelector<HTMLElement>('a[href$="library/"]')!.click();
        while (!document.querySelector('.entry')) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      });
    });
    report(
      'Opening 5,000 studies',
      `${ms(opening)}, longest frame ${ms(Math.max(...openGaps))}`,
      'no visible stall'
    );

    await page.getByRole('searchbox').focus();
    const gaps = await frameGaps(page, () => page.keyboard.type('stairs tag3', { delay: 120 }));
    report('Searching them', `longest frame ${ms(Math.max(...gaps))}`, 'no visible stall');
  });
