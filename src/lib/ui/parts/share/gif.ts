import { proxy, wrap } from 'comlink';
import { wrapCaption } from '$lib/board/picture.ts';
import { clearedCells, pointsOf, type Chain } from '$lib/engine/chain.ts';
import { figure } from '$lib/platform/i18n.ts';
import { words } from '../common/text.ts';
import { formulaText } from '../score/terms.ts';
import { t as scoreText } from '../score/text.ts';
import type { EncodeGif, Frame } from './gif.worker.ts';

const totals = (score: number, ojama: number): string =>
  `${words.points(score)} · ${words.ojama} ${figure(ojama)}`;

/** The field, then three frames a link: lit, popped and fallen. */
function framesOf(chain: Chain, title: string): Frame[] {
  const caption = [title, words.links(chain.links.length), totals(chain.score, chain.ojama)];
  const frames: Frame[] = [{ field: chain.start.field, caption, milliseconds: 1200 }];
  let [score, ojama] = [0, 0];
  for (const link of chain.links) {
    const lit = clearedCells(link);
    const caption = [
      scoreText.nthLink(link.number),
      formulaText(link),
      totals((score += pointsOf(link)), (ojama += link.ojama))
    ];
    frames.push(
      { field: link.before, lit, caption, milliseconds: 700 },
      {
        field: link.before.map((cell, index) => (lit.includes(index) ? '.' : cell)),
        caption,
        milliseconds: 200
      },
      { field: link.after, caption, milliseconds: link === chain.links.at(-1) ? 2000 : 400 }
    );
  }
  return frames;
}

/** Every frame of a GIF has one size, so shorter captions gain blank lines. */
function evenlyTall(frames: Frame[]): Frame[] {
  const captions = frames.map((frame) => wrapCaption(frame.caption));
  const length = Math.max(...captions.map((lines) => lines.length));
  return frames.map((frame, order) => ({
    ...frame,
    caption: Array.from({ length }, (_, line) => captions[order][line] ?? '')
  }));
}

/** Resolves to undefined if it is stopped. */
export function makeGif(
  chain: Chain,
  title: string,
  onprogress: (share: number) => void,
  signal: AbortSignal
): Promise<Blob | undefined> {
  const worker = new Worker(new URL('./gif.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob | undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    worker.onerror = reject;
    wrap<EncodeGif>(worker)(evenlyTall(framesOf(chain, title)), proxy(onprogress)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
