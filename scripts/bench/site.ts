import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { serve } from '../../src/cli/serve.ts';
import { writeUrl } from '../../src/lib/formats/own/url.ts';
import { executablePath } from '../browser.ts';
import type { ViewedStudy } from '../../src/lib/study/view.ts';

/** Runs `work` on a fresh page of the built site. */
export async function withPage(
  work: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {}
): Promise<void> {
  const { server, origin: baseURL } = await serve('build', 0);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({
      baseURL,
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
      ...options
    });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (value) => value');
    await work(page);
  } finally {
    await browser.close();
    server.close();
  }
}

export function studyUrl(path: string, viewed: ViewedStudy): string {
  const url = writeUrl(viewed, path);
  if (!url.ok) throw new Error(url.error.message);
  return url.value;
}

/** The gaps between animation frames while `work` runs, in milliseconds. */
export async function frameGaps(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const recorder = await page.evaluateHandle(() => {
    const state = { times: [] as number[], running: true };
    const frame = (time: number): void => {
      state.times.push(time);
      if (state.running) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    return state;
  });
  await work();
  const times = await recorder.evaluate((state) => ((state.running = false), state.times));
  return times.slice(1).map((time, index) => time - times[index]);
}

/** A gap of a frame and a half means that one was missed. */
export const droppedFrames = (gaps: number[]): number => gaps.filter((gap) => gap > 25).length;
