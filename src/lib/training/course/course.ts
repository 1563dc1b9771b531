import { rungOf, type Rung } from '../ladder/ladder.ts';
import { LESSONS } from './lessons/index.ts';
import type { Lesson } from './lessons/lesson.ts';
import type { RungRecord } from '../progress/milestones.ts';

export type Stop = Lesson | Rung;
export const isRung = (stop: Stop): stop is Rung => 'links' in stop;

/** Lessons by name and rungs by length. Each rung follows the lessons that teach it. */
const ORDER = {
  first: ['popping', 2, 'stairs-3-1', 3, 'scoring'],
  shapes: ['stairs-2-2', 4, 'bonuses', 5, 'sandwich', 6],
  gtr: ['turning', 'gtr', 7, 'tails', 8, 'extending', 9],
  long: ['all-clear', 'ten-links', 10, 'digging', 11, 'row-13', 12]
};
export type PartName = keyof typeof ORDER;

const stopOf = (name: string | number): Stop =>
  typeof name === 'number' ? rungOf(name)! : LESSONS.find(({ id }) => id === name)!;

export const PARTS: readonly { name: PartName; stops: Stop[] }[] = Object.entries(ORDER).map(
  ([name, stops]) => ({ name: name as PartName, stops: stops.map(stopOf) })
);
export const COURSE: readonly Stop[] = PARTS.flatMap(({ stops }) => stops);

export interface Achieved {
  lessonsDone: readonly string[];
  rungs: Partial<Record<number, RungRecord>>;
  placed?: number;
}

export const isDone = (stop: Stop, { lessonsDone, rungs }: Achieved): boolean =>
  isRung(stop) ? Boolean(rungs[stop.links]?.passed) : lessonsDone.includes(stop.id);

/** The placement test skips whatever comes before the rung of the length that was fired. */
export function isSkipped(stop: Stop, { placed = 0 }: Achieved): boolean {
  return COURSE.indexOf(stop) < COURSE.findLastIndex((other) => isRung(other) && other.links <= placed);
}

/** Where Continue leads: the first stop that is still open, looking first beyond the one just left. */
export function nextStop(achieved: Achieved, left?: Stop): Stop | undefined {
  const open = COURSE.filter(
    (stop) => stop !== left && !isDone(stop, achieved) && !isSkipped(stop, achieved)
  );
  return open.find((stop) => left && COURSE.indexOf(stop) > COURSE.indexOf(left)) ?? open[0];
}
