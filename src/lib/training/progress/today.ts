import { OPENINGS, type Opening } from '../../engine/openings.ts';
import { isPuzzle, type Chapter } from '../../study/study.ts';
import { SKILLS, type Skill } from '../../study/task.ts';
import { stopOfSkill } from '../course/skills/stops.ts';
import { DRILL_KINDS, type DrillKind } from '../drills/drill-kinds.ts';
import { standings, type Attempt } from './progress.ts';
import { puzzleOfId } from '../puzzles/puzzle-id.ts';
import { scenarioOfId } from '../scenarios/scenario-id.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { scheduleOf, type DayOf } from './schedule.ts';
import { skillStandings } from './skill-standings.ts';
import type { Theme } from '../puzzles/theme-names.ts';
import { bookOn, themeStandings } from './theme-standings.ts';

/**
 * An item that can be set. `theme` marks a puzzle that was chosen for its theme, not because it is due. Earlier
 * releases had a drill called `counter`, for which a scenario of the skill `answer` stands in.
 */
export type TodayItem = { theme?: Theme } & (
  | { kind: 'puzzle' | 'position'; item: string; chapter: Chapter }
  | { kind: 'opening'; item: Opening }
  | { kind: 'drill'; item: DrillKind | 'watch' | 'counter' }
  | { kind: 'scenario'; item: string; scenario: Scenario }
  /** Any scenario of a skill. */
  | { kind: 'skill'; item: Skill }
);

const SECONDS_IN_ALL = 300;
const SECONDS_FOR_THEME = 60;
const SECONDS_A_TASK = 40;
const SECONDS_A_FURTHER_PAIR = 20;

export const secondsFor = (task: TodayItem): number =>
  SECONDS_A_TASK +
  (task.kind === 'puzzle' ? SECONDS_A_FURTHER_PAIR * (task.chapter.sides[0].queue.length - 1) : 0);

/** Empty for an item that this release cannot set. */
export function tasksFor({ kind, item }: { kind: string; item: string }): TodayItem[] {
  if (kind === 'skill') return SKILLS.filter((name) => name === item).map((item) => ({ kind, item }));
  if (kind === 'scenario') {
    const scenario = scenarioOfId(item);
    return scenario ? [{ kind, item, scenario }] : [];
  }
  if (kind === 'opening') return OPENINGS.filter((name) => name === item).map((item) => ({ kind, item }));
  if (kind === 'drill')
    return ([...DRILL_KINDS, 'watch', 'counter'] as const)
      .filter((name) => name === item)
      .map((item) => ({ kind, item }));
  if (kind !== 'puzzle' && kind !== 'position') return [];
  const chapter = puzzleOfId(item);
  return chapter && isPuzzle(chapter) ? [{ kind, item, chapter }] : [];
}

export const dueTasks = (remembered: readonly Attempt[], now: number, dayOf: DayOf): TodayItem[] =>
  scheduleOf(remembered, dayOf)
    .filter(({ due }) => due <= dayOf(now))
    .flatMap(tasksFor);

/** Puzzles on the weakest theme that were not tried today: the unsolved before the solved, and the short before the long. */
function themeTasks(attempts: readonly Attempt[], now: number, dayOf: DayOf): TodayItem[] {
  const known = standings(attempts, 'puzzle');
  const triedToday = new Set(attempts.filter(({ at }) => dayOf(at) === dayOf(now)).map(({ item }) => item));
  const solves = (id: string): number => known.get(id)?.successes ?? 0;
  for (const { theme } of themeStandings(attempts)) {
    const fresh = bookOn(theme).filter(({ id }) => !triedToday.has(id));
    if (fresh.length)
      return fresh
        .sort((a, b) => solves(a.id) - solves(b.id) || a.grade - b.grade)
        .flatMap(({ id }) => tasksFor({ kind: 'puzzle', item: id }))
        .map((task) => ({ ...task, theme }));
  }
  return [];
}

/** Of the skills that have been begun, the one with the lowest share of successes. One never tried counts as half known. */
function weakestSkill(attempts: readonly Attempt[]): TodayItem[] {
  const lessons = standings(attempts, 'lesson');
  return skillStandings(attempts)
    .filter(({ skill, tries }) => tries || lessons.has(stopOfSkill(skill).id))
    .slice(0, 1)
    .map(({ skill }) => ({ kind: 'skill', item: skill }));
}

/** About five minutes: what has been due longest, a scenario of the weakest skill, then the weakest theme. */
export function planToday(
  due: readonly TodayItem[],
  attempts: readonly Attempt[],
  now: number,
  dayOf: DayOf
): TodayItem[] {
  const plan: TodayItem[] = [];
  let seconds = 0;
  const fill = (tasks: readonly TodayItem[], limit: number): void => {
    for (const [nth, task] of tasks.entries()) {
      if (nth && seconds + secondsFor(task) / 2 > limit) return;
      plan.push(task);
      seconds += secondsFor(task);
    }
  };
  const skill = weakestSkill(attempts);
  fill(due, SECONDS_IN_ALL - SECONDS_FOR_THEME - skill.length * SECONDS_A_TASK);
  fill(skill, SECONDS_IN_ALL);
  const notDue = ({ item }: TodayItem): boolean => !due.some((task) => task.item === item);
  fill(themeTasks(attempts, now, dayOf).filter(notDue), SECONDS_IN_ALL);
  return plan;
}
