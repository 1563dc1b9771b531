import { rungOf, type Rung } from '../ladder/ladder.ts';
import { LESSONS } from './lessons/index.ts';
import type { Lesson } from './lessons/lesson.ts';
import type { RungRecord } from '../progress/milestones.ts';
import type { Attempt } from '../progress/progress.ts';
import { WINS_NEEDED, skillStanding } from '../progress/skill-standings.ts';
import { SKILL_STOPS, type SkillStop } from './skills/stops.ts';

export type Stop = Lesson | Rung | SkillStop;
export const isSkill = (stop: Stop): stop is SkillStop => 'skill' in stop;
export const isRung = (stop: Stop): stop is Rung => 'links' in stop;

/** Lessons and skills by name, and rungs by length. Each rung follows the lessons that teach it. */
const ORDER = {
  first: ['popping', 2, 'stairs-3-1', 3, 'scoring'],
  shapes: ['stairs-2-2', 4, 'bonuses', 5, 'sandwich', 6],
  gtr: ['turning', 'gtr', 7, 'tails', 8, 'extending', 9],
  long: ['all-clear', 'ten-links', 10, 'digging', 11, 'row-13', 12],
  middle: ['skill-second-turn', 'skill-sub-chain', 'skill-harass', 'skill-answer', 'skill-dig'],
  exchange: ['skill-extend', 'skill-second-chain', 'skill-finish', 'skill-all-clear']
};
export type PartName = keyof typeof ORDER;

const stopOf = (name: string | number): Stop =>
  typeof name === 'number' ? rungOf(name)! : [...LESSONS, ...SKILL_STOPS].find(({ id }) => id === name)!;

export const PARTS: readonly { name: PartName; stops: Stop[] }[] = Object.entries(ORDER).map(
  ([name, stops]) => ({ name: name as PartName, stops: stops.map(stopOf) })
);
export const COURSE: readonly Stop[] = PARTS.flatMap(({ stops }) => stops);

export interface Achieved {
  lessonsDone: readonly string[];
  rungs: Partial<Record<number, RungRecord>>;
  placed?: number;
  attempts?: readonly Attempt[];
}

export function isDone(stop: Stop, { lessonsDone, rungs, attempts = [] }: Achieved): boolean {
  if (isSkill(stop)) return skillStanding(attempts, stop.skill).done;
  return isRung(stop) ? Boolean(rungs[stop.links]?.passed) : lessonsDone.includes(stop.id);
}

export type SkillStep = 'lesson' | 'wins' | 'live';

/** What a skill asks for next, unless it is done. Whoever has won a scenario is not sent back to the lesson. */
export function skillStep(stop: SkillStop, { lessonsDone, attempts = [] }: Achieved): SkillStep | undefined {
  const { won, done } = skillStanding(attempts, stop.skill);
  if (done) return undefined;
  if (!won.size && !lessonsDone.includes(stop.id)) return 'lesson';
  return won.size < WINS_NEEDED ? 'wins' : 'live';
}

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
