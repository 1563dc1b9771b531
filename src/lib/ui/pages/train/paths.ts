import { language } from '$lib/platform/language/i18n.ts';
import type { Skill } from '$lib/study/task.ts';
import type { Words } from '$lib/training/course/lessons/lesson.ts';
import { pagePath } from '$lib/ui/app/routes.ts';
import { t } from './text.ts';

export type HubTab = keyof typeof t.tabs;

export const trainPath = (query: Record<string, string | number>): string =>
  `${pagePath('train')}?${new URLSearchParams(query as Record<string, string>)}`;

export const backTo = (tab: HubTab): { href: string; label: string } => ({
  href: trainPath({ tab }),
  label: t.back
});

export const backToSkill = (skill: Skill): ReturnType<typeof backTo> => ({
  href: trainPath({ skill, list: '' }),
  label: t.back
});

export const inLanguage = ([en, ja]: Words): string => (language() === 'ja' ? ja : en);
