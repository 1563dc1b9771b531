import { BASICS } from './basics.ts';
import type { Lesson } from './lesson.ts';
import { MASTERY } from './mastery.ts';
import { SHAPES } from './shapes.ts';

export const LESSONS: readonly Lesson[] = [...BASICS, ...SHAPES, ...MASTERY];
