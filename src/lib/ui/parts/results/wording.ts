import { clockTime } from '$lib/platform/language/i18n.ts';
import type { Standing } from '$lib/study/result.ts';
import type { Study } from '$lib/study/study.ts';
import { goalOf } from '$lib/study/task.ts';
import { judge } from '$lib/training/scenarios/judge.ts';
import { isScenario } from '$lib/training/scenarios/scenario.ts';
import type { TaskStanding } from '$lib/training/tasks/results.ts';
import type { Retraced } from '$lib/training/tasks/retrace.ts';
import { shortfallText } from '../puzzle/goal-text.ts';
import { taskText } from '../puzzle/task-text.ts';
import { aimText, missText } from '../scenario/wording.ts';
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

/** Such as `Solved · 1 miss · 0:42`. */
export function standingText(standing: TaskStanding): string {
  if (standing.mark !== 'untried') return `${t.marks[standing.mark]} · ${effortText(standing)}`;
  return standing.chapter.tries?.length
    ? `${t.outcomes.unfinished} · ${effortText(standing)}`
    : t.marks.untried;
}

export const askedText = ({ asked }: Retraced): string =>
  isScenario(asked) ? aimText(asked) : taskText(asked);

/** Why a try fails its task, if it does. */
export function failureText({ asked, played, miss }: Retraced): string {
  if (isScenario(asked)) {
    const play = judge(
      asked,
      played.map(({ placement, node: { frame, move } }) => ({
        placement,
        frame,
        drop: move.kind === 'pair' ? move.timed?.drop : undefined
      }))
    );
    return play.verdict === 'failed' ? missText(asked, play) : '';
  }
  const goal = goalOf(asked);
  const chains = played.map(({ turn }) => turn.chain);
  if (goal && miss && miss !== 'choked') return shortfallText(goal, chains);
  return miss ? t.why[miss] : '';
}
