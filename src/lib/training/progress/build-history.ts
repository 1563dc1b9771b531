import { groupBy } from './group-by.ts';
import type { Build } from './milestones.ts';
import type { DayOf } from './schedule.ts';

export interface BuildDay {
  at: number;
  /** The longest chain built without help, or 0. */
  longest: number;
  splits: number;
  moves: number;
}

/** The days on which chains were built, oldest first. */
export const buildDays = (builds: readonly Build[], dayOf: DayOf): BuildDay[] =>
  [...groupBy(builds, ({ at }) => dayOf(at)).values()].map((ofDay) => ({
    at: ofDay[0].at,
    longest: Math.max(...ofDay.map(({ links, aided }) => (aided ? 0 : links))),
    splits: ofDay.reduce((sum, { splits }) => sum + splits, 0),
    moves: ofDay.reduce((sum, { moves }) => sum + moves, 0)
  }));
