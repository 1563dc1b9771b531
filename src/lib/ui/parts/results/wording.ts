import { clockTime } from '$lib/platform/language/i18n.ts';
import type { Standing } from '$lib/study/result.ts';
import type { Study } from '$lib/study/study.ts';
import type { TaskStanding } from '$lib/training/tasks/results.ts';
import { t } from './text.ts';

export const pupilOf = ({ result }: Study): string => result?.name || t.nameless;

export const taskName = ({ chapter, number }: TaskStanding): string => chapter.title || t.chapter(number + 1);

/** Such as `2 misses · 1 hint · 0:42`. */
export const effortText = ({
  misses = 0,
  hints,
  seconds
}: Pick<Standing, 'hints' | 'seconds'> & { misses?: number }): string =>
  [misses && t.misses(misses), hints && t.hints(hints), clockTime(seconds)].filter(Boolean).join(' · ');
