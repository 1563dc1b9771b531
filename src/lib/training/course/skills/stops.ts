// What the course's path needs of the skills. Their lessons load only when one is opened.
import { SKILLS, type Skill } from '../../../study/task.ts';

export interface SkillStop {
  skill: Skill;
  /** Progress knows its lesson by this, so it never changes. */
  id: string;
}

export const SKILL_STOPS: readonly SkillStop[] = SKILLS.map((skill) => ({ skill, id: `skill-${skill}` }));

export const stopOfSkill = (skill: Skill): SkillStop => SKILL_STOPS[SKILLS.indexOf(skill)];
