import type { Skill } from '../../../study/task.ts';
import { allClear, finish, harass } from './attacking.ts';
import { secondTurn, subChain } from './building.ts';
import { answer, dig, extend, secondChain } from './defending.ts';
import type { SkillSteps } from './skill-lesson.ts';

/** Each plays its matches when it is called, to read its figures from them. */
export const SKILL_LESSONS: Record<Skill, () => SkillSteps> = {
  'second-turn': secondTurn,
  'sub-chain': subChain,
  harass,
  answer,
  dig,
  extend,
  'second-chain': secondChain,
  finish,
  'all-clear': allClear
};
