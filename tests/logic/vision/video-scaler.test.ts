import { expect, test } from 'vitest';
import { scalerTo } from '../../../src/lib/ui/parts/video/scaler.ts';

/** Each number is stored as two by two pixels. */
const STORED = ['112233', '112233', '445566', '445566'];

test.each([
  [0, false, '123/456'],
  [90, false, '41/52/63'],
  [180, false, '654/321'],
  [270, false, '36/25/14'],
  [0, true, '321/654'],
  [90, true, '14/25/36'],
  [180, true, '456/123'],
  [270, true, '63/52/41']
])(
  'a picture turned by %i°, flipped %s, is scaled upright with no canvas',
  async (rotation, flip, upright) => {
    const rows = upright.split('/');
    const sample = {
      rotation,
      flip,
      format: 'I420',
      visibleRect: { width: 6, height: 4 },
      allocationSize: () => 4 * 6 * 4,
      copyTo: async (pixels) => pixels.set([...STORED.join('')].map(Number))
    };
    const scaled = await scalerTo({ width: rows[0].length, height: rows.length })(sample);
    expect(new Uint32Array(scaled.buffer).join('')).toBe(rows.join(''));
  }
);
