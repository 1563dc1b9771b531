// The scenarios that ship. Load this only when it is needed.
import { SKILLS, type Skill } from '../../study/task.ts';
import book from './book.json' with { type: 'json' };
import { SCENARIO_GRADES, type ScenarioGrade } from './grades.ts';

export interface BookEntry {
  skill: Skill;
  /** From 1, in the order of the grades. */
  number: number;
  grade: ScenarioGrade;
  /** The whole scenario, for `scenarioOfId`. */
  id: string;
}

const entriesOf = (skill: Skill): readonly BookEntry[] =>
  SCENARIO_GRADES.flatMap((grade) => book[skill][grade - 1].map((id) => ({ skill, grade, id }))).map(
    (entry, nth) => ({ ...entry, number: nth + 1 })
  );

/** Written by scripts/make-scenarios.ts. */
export const BOOK = Object.fromEntries(SKILLS.map((skill) => [skill, entriesOf(skill)])) as Record<
  Skill,
  readonly BookEntry[]
>;

const BY_ID = new Map(SKILLS.flatMap((skill) => BOOK[skill].map((entry) => [entry.id, entry])));

export const entryOf = (id: string): BookEntry | undefined => BY_ID.get(id);
