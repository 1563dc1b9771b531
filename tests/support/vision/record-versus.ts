// Records the Versus page while two players play on its keyboard. The page's time moves only between pictures.
import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { BUTTONS, DEFAULT_HANDLING } from '../../../src/lib/game/input.ts';
import { newMatch, type Match, type MatchRules } from '../../../src/lib/game/match.ts';
import { replayRecording } from '../../../src/lib/game/recording.ts';
import { FRAMES_PER_SECOND } from '../../../src/lib/game/scenes.ts';
import { DEFAULT_BINDINGS } from '../../../src/lib/platform/input/bindings.ts';
import type { Frame } from '../../../src/lib/vision/picture/pixels.ts';
import { PICTURES_PER_SECOND } from '../../../src/lib/vision/video/reading.ts';
import { liveRound } from '../rounds.ts';

const STORED = 'rensa-lab.match';
export const SCREEN = { width: 640, height: 360 };
/** The page says "Ready" for this long. */
export const READY_SECONDS = 1;

const keysHeldIn = ({ sides }: Match): string[] =>
  sides.flatMap(({ player }, seat) =>
    BUTTONS.filter((button) => player.hands.held[button]).map((button) => DEFAULT_BINDINGS[button].keys[seat])
  );

/** Runs in the page. What it returns plays a frame for each list of held keys, and moves CSS animations on as far. */
function takeOverTime(): (frames: string[][]) => Promise<void> {
  const tick = 1000 / 60;
  const waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const starts = new WeakMap<Animation, number>();
  let [now, held] = [0, [] as string[]];
  return async (frames) => {
    for (const keys of frames) {
      for (const code of new Set(held).symmetricDifference(new Set(keys)))
        document.body.dispatchEvent(
          new KeyboardEvent(keys.includes(code) ? 'keydown' : 'keyup', { code, bubbles: true })
        );
      [now, held] = [now + tick, keys];
      for (const callback of waiting.splice(0)) callback(now);
      // Svelte writes to the page in a microtask.
      await Promise.resolve();
      for (const animation of document.getAnimations()) {
        if (!starts.has(animation)) starts.set(animation, now);
        animation.pause();
        animation.currentTime = now - starts.get(animation)!;
      }
    }
  };
}

/**
 * Writes a WebM to `path`, up to the last instant within `seconds` at which both sides hold a pair. Gives where its
 * fields lie, and the round as the page stored it.
 */
export async function recordVersus(
  page: Page,
  rules: MatchRules,
  seconds: number,
  path: string
): Promise<{ frames: Frame[]; played: Match }> {
  const viewport = page.viewportSize()!;
  const settings = {
    ...rules,
    ...DEFAULT_HANDLING,
    matchColours: rules.colours,
    opponent: 'friend',
    firstTo: 1
  };
  const record = { version: 2, settings, seed: rules.seed, seedChosen: true, recordings: [''], ended: false };
  await page.addInitScript(([key, text]) => (sessionStorage[key] ??= text), [STORED, JSON.stringify(record)]);
  await page.setViewportSize(SCREEN);
  await page.goto('/versus/');
  const resume = page.getByRole('button', { name: 'Resume' });
  await resume.waitFor();
  const play = await page.evaluateHandle(takeOverTime);
  await resume.press('Enter');

  const states = liveRound(rules, seconds * FRAMES_PER_SECOND);
  const last = states.findLastIndex(({ sides }) => sides.every(({ player }) => player.falling));
  // The first frame of all only starts the page's clock.
  const keys = [
    ...Array<string[]>(1 + READY_SECONDS * FRAMES_PER_SECOND).fill([]),
    ...states.slice(1, last + 1).map(keysHeldIn)
  ];
  const screen = await page.context().newCDPSession(page);
  const pictures: Buffer[] = [];
  while (keys.length) {
    await play.evaluate(
      (run, frames) => run(frames),
      keys.splice(0, FRAMES_PER_SECOND / PICTURES_PER_SECOND)
    );
    const { data } = await screen.send('Page.captureScreenshot', { format: 'jpeg', optimizeForSpeed: true });
    pictures.push(Buffer.from(data, 'base64'));
  }
  // A move counts only once it has been seen to stay.
  pictures.push(...Array<Buffer>(PICTURES_PER_SECOND / 3).fill(pictures.at(-1)!));
  // Every Chromium can decode VP8.
  const options = `-v error -f mjpeg -r ${PICTURES_PER_SECOND} -i - -c:v libvpx -deadline realtime -cpu-used -8 -b:v 800k -g 30 -y`;
  execFileSync('ffmpeg', [...options.split(' '), path], { input: Buffer.concat(pictures) });

  const frames = await page.locator('svg.board .well').evaluateAll((wells) =>
    wells.map((well) => {
      const { x, bottom, width } = well.getBoundingClientRect();
      return { x, y: bottom - 2 * width, width, height: 2 * width };
    })
  );
  await page.setViewportSize(viewport);
  await page.reload();
  const { recordings } = JSON.parse(await page.evaluate((key) => sessionStorage[key], STORED));
  return { frames, played: replayRecording(newMatch(rules), recordings[0]) };
}
