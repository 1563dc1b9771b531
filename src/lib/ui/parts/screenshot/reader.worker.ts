import { expose } from 'comlink';
import { findFields, readPicture, type Frame } from '$lib/vision/picture/read-picture.ts';
import type { Result } from '$lib/formats/result.ts';
import type { Found } from '$lib/state/study/corrections.svelte.ts';

async function readFields(file: Blob, frame?: Frame): Promise<Result<Found[]>> {
  const bitmap = await createImageBitmap(file);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  const image = context.getImageData(0, 0, bitmap.width, bitmap.height);
  const read = readPicture(image, frame);
  if (!read.ok) return read;
  const frames = frame ? [frame] : findFields(image);
  return { ok: true, value: read.value.map((found, order) => ({ ...found, frame: frames[order] })) };
}

export type ReadFields = typeof readFields;
expose(readFields);
