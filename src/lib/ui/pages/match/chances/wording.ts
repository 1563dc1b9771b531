import { chanceAt, type Chance } from '$lib/state/match/chances.ts';
import { instantText } from '$lib/ui/parts/match/wording.ts';
import { t } from './text.ts';

const SAMPLES = 9;

/** The graph for a screen reader: seat 0's chance at even steps of the round. */
export function graphWords(chances: readonly Chance[], end: number, name: string): string {
  const instants = new Set(
    Array.from({ length: SAMPLES }, (_, nth) => Math.round((nth * end) / (SAMPLES - 1)))
  );
  const course = [...instants].flatMap((instant) => {
    const then = chanceAt(chances, instant);
    if (!then) return [];
    const isDraw = then.from === 'result' && then.chance === 0.5;
    return `${instantText(instant)} ${isDraw ? t.draw : `${Math.round(100 * then.chance)}%`}`;
  });
  return course.length ? t.graph(name, course.join(', ')) : '';
}
