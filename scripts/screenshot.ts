// Takes the README's picture from the built site.
import { EXAMPLES } from '../src/lib/ui/editor/examples.ts';
import { studyUrl, withPage } from './bench/site.ts';

await withPage(
  async (page) => {
    await page.goto(
      studyUrl('/', { field: EXAMPLES.long, title: '19-chain', view: { node: 0, step: 4, seconds: 0 } })
    );
    await page.getByTestId('formula').waitFor();
    await page.screenshot({ path: 'docs/editor.png' });
  },
  { colorScheme: 'dark' }
);
