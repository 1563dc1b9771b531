/** A 4K screen. iOS refuses a canvas of twice as many. */
const MOST_PIXELS = 3840 * 2160;

/** On the page, since a worker cannot draw an SVG. */
export async function pixelsOf(image: HTMLImageElement): Promise<ImageData> {
  await image.decode();
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.floor(image.width * scale), Math.floor(image.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
