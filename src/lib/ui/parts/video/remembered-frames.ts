// The frames that the player dragged, kept in the settings for videos of the same size.
import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
import type { Frame } from '$lib/vision/picture/pixels.ts';
import type { PixelSize } from './video-file.ts';

const nameOf = ({ width, height }: PixelSize): string => `${width}x${height}`;

export const rememberedFrames = (size: PixelSize): Frame[] =>
  settings.videoFrames[nameOf(size)]?.split(' ').map((text) => {
    const [x, y, width, height] = text.split(',').map(Number);
    return { x, y, width, height };
  }) ?? [];

export function rememberFrames(size: PixelSize, frames: readonly Frame[]): void {
  const texts = frames.map(({ x, y, width, height }) =>
    [x, y, width, height].map((edge) => Math.floor(10 * edge) / 10).join()
  );
  changeSettings({ videoFrames: { [nameOf(size)]: texts.join(' ') } });
}
