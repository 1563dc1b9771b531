import type { Page } from '@playwright/test';
import { COLOURS, withCell, type Field } from '../../src/lib/engine/field.ts';
import { gridOf } from '../../src/lib/engine/grid.ts';
import { scatteredRandom } from '../../src/lib/engine/random.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { withSize } from '../../src/lib/engine/size.ts';
import { mainChain } from '../../src/lib/reading/main-chain.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { ms, percentile, report } from './report.ts';
import { droppedFrames, frameGaps, studyUrl, withPage } from './site.ts';

const RULES = withSize(DEFAULT_RULES, { columns: 16, rows: 26, hidden: 2 });
const GRID = gridOf(RULES);

/** A purple in column 8 sets off 100 links. */
const LONG_CHAIN = GRID.fieldFromRows(
  `..GPY.G.B....... BYPGGGPPPY..B... YPPBYPRGYYPRGYG. YRRPBYPRGBPPRRPG YBRGBYPRGBYRGBYR BRGGBPYRGBPYGBYP
   BPRBGGPYBPRPGBYP GPRBRBPYBPRPYRBP RPRBGRPYBPRPYBGR PRBPRPYBPRPYGRGR RBYGGRRPRGBYBBGR RPYPRGBYPRGBYBYY
   RGBRPGBYPRGBYGPB YGBPRGBYPRGBYGRG YGBYPRRGGYYGPGRG YRYRYGBPRPGPRYRG BGGPRBPGPYGPRPYB GRRPRBPGPYGPRPYB
   GPRPRBPGPYBRGPYB GPYGPYGRGRYBRGBR BPRGPYGRGRYBRGBP BYRGPYGRGRYBRGBY BPRBGRPYBGRPYBGY PYBGRPYBGRPYBGRP
   PYBGRPYBGRPYBGRP PYBGRPYBGRPYBGRP`.split(/\s+/)
);

/** Every cell is filled, so many groups pop at once and most of the field falls. */
function heap(): Field {
  const random = scatteredRandom(1);
  return GRID.empty.map(() => random.pick(COLOURS.slice(0, 4)));
}

const [OJAMA_KEY, ERASER_KEY] = ['6', '0'];
const BOARD = '.frame canvas';
const LINKS = 'dl .links dd';

const linksOf = (field: Field): number => mainChain(field, RULES).chain.links.length;
const spread = (times: number[]): string =>
  `median ${ms(percentile(times, 0.5))}, 95% ${ms(percentile(times, 0.95))}`;

async function pointAt(page: Page, column: number, row: number): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await page.locator(BOARD).boundingBox())!;
  return {
    x: x + (width * (column - 0.5)) / GRID.columns,
    y: y + height * (1 - (row - 0.5) / GRID.rows)
  };
}

/** Sends a key or a drag as a frame starts, and times it until that frame has been painted. */
const timeDrawing = (page: Page, input: string | { x: number; y: number }): Promise<number> =>
  page.evaluate(async (input) => {
    const surface = document.querySelector('[role=application]')!;
    const described = (): string | null => surface.querySelector('[role=img]')!.getAttribute('aria-label');
    const before = described();
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if (typeof input === 'string') {
      const press = new KeyboardEvent('keydown', { key: input, cancelable: true });
      if (dispatchEvent(press)) throw new Error('The page did not take the key.');
    } else {
      const pointer = { pointerId: 1, isPrimary: true, buttons: 1, clientX: input.x, clientY: input.y };
      surface.dispatchEvent(new PointerEvent('pointermove', { ...pointer, bubbles: true }));
    }
    // A message sent during a frame arrives once the frame is over.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    const time = performance.now() - start;
    if (typeof input !== 'string' && described() === before) throw new Error('The stroke painted nothing.');
    return time;
  }, input);

/** Ojama is painted and erased along the top, which leaves the whole chain to be found again after every cell. */
async function strokes(page: Page): Promise<number[]> {
  const points = [];
  for (let column = 9; column <= GRID.columns; column++) points.push(await pointAt(page, column, GRID.rows));
  const [first, ...rest] = points;
  const times: number[] = [];
  for (let stroke = 0; stroke < 20; stroke++) {
    await page.keyboard.press(stroke % 2 ? ERASER_KEY : OJAMA_KEY);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const point of rest) times.push(await timeDrawing(page, point));
    await page.mouse.up();
  }
  return times;
}

async function steps(page: Page, links: number): Promise<number[]> {
  const times: number[] = [];
  for (let step = 0; step < 100; step++) {
    if (step % links === 0) await page.keyboard.press('Home');
    times.push(await timeDrawing(page, 'ArrowRight'));
    await page.waitForTimeout(100);
  }
  return times;
}

/** From a press that breaks the long chain or mends it, until the headline has the right number of links. */
async function findings(page: Page): Promise<number[]> {
  const [column, row] = [1, 1];
  const index = GRID.indexAt(column, row);
  const { x, y } = await pointAt(page, column, row);
  const edits = [
    { key: OJAMA_KEY, links: linksOf(withCell(LONG_CHAIN, index, 'O')) },
    {
      key: String(COLOURS.findIndex((colour) => colour === LONG_CHAIN[index]) + 1),
      links: linksOf(LONG_CHAIN)
    }
  ];
  const times: number[] = [];
  for (let edit = 0; edit < 40; edit++) {
    const { key, links } = edits[edit % 2];
    await page.keyboard.press(key);
    const watch = await page.evaluateHandle(
      ([selector, wanted]) => {
        const watch = { start: 0, time: 0 };
        addEventListener('pointerdown', () => (watch.start = performance.now()), {
          capture: true,
          once: true
        });
        new MutationObserver((_, observer) => {
          if (document.querySelector(selector)?.textContent !== wanted) return;
          watch.time = performance.now() - watch.start;
          observer.disconnect();
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
        return watch;
      },
      [LINKS, String(links)]
    );
    await page.mouse.click(x, y);
    await page.waitForFunction(({ time }) => time, watch);
    times.push(await watch.evaluate(({ time }) => time));
    await page.waitForTimeout(100);
  }
  return times;
}

async function open(page: Page, field: Field): Promise<void> {
  await page.goto(studyUrl('/', newStudy([makeChapter({ field, rules: RULES })])));
  await page.locator(BOARD).waitFor();
  await page.locator(LINKS, { hasText: new RegExp(`^${linksOf(field)}$`) }).waitFor();
  await page.waitForTimeout(500);
}

async function reportDrawing(page: Page, measure: string, work: () => Promise<number[]>): Promise<void> {
  let times: number[] = [];
  const gaps = await frameGaps(page, async () => (times = await work()));
  report(measure, spread(times), '16.7 ms');
  report('  Meanwhile', `${droppedFrames(gaps)} of ${gaps.length} frames dropped`);
}

export default async function (): Promise<void> {
  for (const [name, field] of [
    [`a ${linksOf(LONG_CHAIN)}-chain`, LONG_CHAIN],
    ['a heap', heap()]
  ] as const)
    await withPage(async (page) => {
      await open(page, field);
      if (field === LONG_CHAIN)
        report(`Finding the main chain, ${name} on 16 × 26`, spread(await findings(page)), '100 ms');
      await reportDrawing(page, `Drawing a step, ${name} on 16 × 26`, () => steps(page, linksOf(field)));
      await page.keyboard.press('Home');
      await reportDrawing(page, `Drawing a stroke, ${name} on 16 × 26`, () => strokes(page));
    });
}
