import { expose } from 'comlink';
import { readPicture, type Frame, type FramedField } from '$lib/vision/picture/read-picture.ts';
import type { Result } from '$lib/formats/result.ts';

async function readFields(file: Blob, frame?: Frame): Promise<Result<FramedField[]>> {
  const bitmap = await createImageBitmap(file);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  return readPicture(context.getImageData(0, 0, bitmap.width, bitmap.height), frame);
}

export type ReadFields = typeof readFields;
expose(readFields);
