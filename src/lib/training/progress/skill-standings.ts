import { SKILLS, type Skill } from '../../study/task.ts';
import { scenarioOfId } from '../scenarios/scenario-id.ts';
import { isSavedSlip, type Attempt } from './progress.ts';
import { strengthOf } from './theme-standings.ts';

/** A skill is done after this many different scenarios have been won, one of them in real time. */
export const WINS_NEEDED = 3;

export interface SkillStanding {
  skill: Skill;
  tries: number;
  successes: number;
  /** The ids of the scenarios that were won, and of those among them that were won in real time. */
  won: Set<string>;
  wonLive: Set<string>;
  done: boolean;
}

/** Reading an id takes far longer than looking it up, and the course asks again for each of its stops. */
const skills = new Map<string, Skill | undefined>();

function skillOf(id: string): Skill | undefined {
  if (!skills.has(id)) skills.set(id, scenarioOfId(id)?.task.skill);
  return skills.get(id);
}

/** Scenarios count alike, whether they came with the app, were made on demand or were saved from a match. */
export function skillStanding(attempts: readonly Attempt[], skill: Skill): SkillStanding {
  const tries = attempts.filter(
    (attempt) => attempt.kind === 'scenario' && !isSavedSlip(attempt) && skillOf(attempt.item) === skill
  );
  const wins = tries.filter(({ ok }) => ok);
  const won = new Set(wins.map(({ item }) => item));
  const wonLive = new Set(wins.filter(({ live }) => live).map(({ item }) => item));
  const done = won.size >= WINS_NEEDED && wonLive.size > 0;
  return { skill, tries: tries.length, successes: wins.length, won, wonLive, done };
}

/** Every skill, weakest first. */
export const skillStandings = (attempts: readonly Attempt[]): SkillStanding[] =>
  SKILLS.map((skill) => skillStanding(attempts, skill)).sort((a, b) => strengthOf(a) - strengthOf(b));
