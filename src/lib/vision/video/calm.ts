// Text or a flash can look like a puyo, but it also upsets the cells round about. What is seen there is not believed.
import { columnOf, rowOf } from '../../engine/field.ts';
import { UNCLEAR, kindsOf, type Sighting } from './evidence.ts';
import { SEEN_CELLS } from './glance.ts';
import type { Track } from './tracker.ts';

/** A pair in the air upsets two cells. */
const MOST_UPSET = 2;

const INDICES = Array.from({ length: SEEN_CELLS }, (_, index) => index);
const AROUND = INDICES.map((index) =>
  INDICES.filter(
    (other) =>
      Math.max(Math.abs(columnOf(other) - columnOf(index)), Math.abs(rowOf(other) - rowOf(index))) === 1
  )
);

/** The sights of a track, with every cell unclear whose neighbours are not as the reading has them. */
export function calmSights({ steps, sights }: Track): Sighting[] {
  const upsets = new Uint8Array(SEEN_CELLS);
  return steps.flatMap(({ fields, began, ended }, at) => {
    const next = steps[at + 1];
    const [landed, left] = [kindsOf(fields[0]), kindsOf(fields.at(-1)!)];
    const coming = next && next.kind !== 'edit' ? kindsOf(next.fields[0]) : left;
    return sights.slice(began, next?.began).map((sight, since) => {
      upsets.fill(0);
      sight.forEach((kind, index) => {
        const isPopping = began + since <= ended && landed[index] !== left[index];
        if (isPopping || kind === left[index] || kind === coming[index]) return;
        for (const other of AROUND[index]) upsets[other]++;
      });
      return sight.map((kind, index) => (upsets[index] > MOST_UPSET ? UNCLEAR : kind));
    });
  });
}
