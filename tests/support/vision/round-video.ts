import { join } from 'node:path';
import type { Download, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { MatchRules } from '../../../src/lib/game/match.ts';
import type { Frame } from '../../../src/lib/vision/picture/pixels.ts';

/** The first `seconds` of the round that `liveRound` plays under `rules`. */
export interface Film {
  rules: MatchRules;
  seconds: number;
  perSecond: number;
  /** As WebCodecs names it: `vp8`, or a kind of H.264. */
  codec: string;
  bitrate: number;
  /** This and those below are in pixels. */
  width: number;
  height: number;
  cellSize: number;
  /** Where the picture of the match begins. */
  left: number;
}

/** Quick to encode and to read, in a codec that every browser has. */
export const smallFilm = (seconds: number): Film => ({
  rules: { seed: 13, colours: 4, startRate: 70, marginStart: 96 },
  seconds,
  perSecond: 15,
  codec: 'vp8',
  bitrate: 5e5,
  width: 400,
  height: 320,
  cellSize: 20,
  left: 57
});

export const framesOf = ({ cellSize, left }: Film): Frame[] =>
  [0.65, 7.65].map((cells) => ({
    x: left + cells * cellSize,
    y: 2.5 * cellSize,
    width: 6 * cellSize,
    height: 12 * cellSize
  }));

/** A script that declares `filming`, whose `shoot` makes a video in the page. */
export async function filmingScript(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'tests/support/vision/round-video.page.ts', formats: ['iife'], name: 'filming' }
    }
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Makes a video in `folder` for each number in `repeats`, on a page of the site, and gives their paths. */
export async function filmRound(
  page: Page,
  film: Film,
  folder: string,
  repeats: number[] = [1]
): Promise<string[]> {
  await page.evaluate(`${await filmingScript()}; globalThis.filming = filming`);
  const paths: string[] = [];
  for (const times of repeats) {
    const [file]: [Download, unknown] = await Promise.all([
      page.waitForEvent('download', { timeout: 0 }),
      page.evaluate(`filming.shoot(${JSON.stringify(film)}, ${times})`)
    ]);
    paths.push(join(folder, file.suggestedFilename()));
    await file.saveAs(paths.at(-1)!);
  }
  return paths;
}
