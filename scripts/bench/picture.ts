import { fieldFromSlashes } from '../../src/lib/engine/field.ts';
import { readPicture } from '../../src/lib/vision/picture/read-picture.ts';
import { drawMatch } from '../../tests/support/vision/draw-picture.ts';
import { ms, percentile, report } from './report.ts';

const ROUNDS = 9;

export default function picture(): void {
  const field = fieldFromSlashes(Array(3).fill('RRGGBY/POYBBY/PGOYRR').join('/'));
  const { image } = drawMatch([field, field], 1920);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    if (!readPicture(image).ok) throw new Error('No field was found in the drawn picture.');
    return performance.now() - start;
  });
  report('Reading 1920 × 1080: first, median', `${ms(times[0])}, ${ms(percentile(times, 0.5))}`, '500 ms');
}
