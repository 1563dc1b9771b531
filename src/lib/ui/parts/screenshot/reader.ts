import { transfer, wrap } from 'comlink';
import { problemText } from '$lib/ui/app/problem-text.ts';
import { kitText } from '$lib/ui/kit/text.ts';
import type { Frame, FramedField, Picture } from '$lib/vision/picture/read-picture.ts';
import type { ReaderApi } from './reader.worker.ts';
import { t } from './text.ts';

export type PictureReading = { ok: true; value: FramedField[] } | { ok: false; problem: string };

interface Reader {
  /** With no frame, it looks for the fields itself. */
  read: (frame?: Frame) => Promise<PictureReading>;
  stop: () => void;
}

/** The pixels move to a worker. */
export function startReader({ width, height, data }: Picture): Reader {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const notLoaded = new Promise<PictureReading>((resolve) => {
    worker.onerror = () => resolve({ ok: false, problem: kitText.loadFailed });
  });
  const api = wrap<ReaderApi>(worker);
  void api.take(transfer({ width, height, data }, [data.buffer]));

  const ask = (frame?: Frame): Promise<PictureReading> =>
    api.read(frame).then(
      (result) => (result.ok ? result : { ok: false, problem: problemText(result.error) }),
      () => ({ ok: false, problem: t.readerFailed })
    );
  return { read: (frame) => Promise.race([ask(frame), notLoaded]), stop: () => worker.terminate() };
}
