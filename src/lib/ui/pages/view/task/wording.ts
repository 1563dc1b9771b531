import type { SoloRun } from '$lib/state/viewer/solo-run.svelte.ts';
import { goalOf, type SoloTask } from '$lib/study/task.ts';
import { shortfallText } from '$lib/ui/parts/puzzle/goal-text.ts';
import { t } from './text.ts';

export const linksAsked = (task: SoloTask): number =>
  task.kind === 'build' && 'links' in task.aim ? task.aim.links : 0;

/** Why a try has failed. */
export function missText({ chapter, task, play, turn }: SoloRun): string {
  const miss = play.miss!;
  const goal = goalOf(chapter);
  if (miss === 'short') return t.short(turn!.chain.links.length, linksAsked(task));
  if (!goal || miss === 'choked') return t.misses[miss];
  const chains = play.turns.filter(({ pair }) => pair).map(({ chain }) => chain);
  return shortfallText(goal, chains);
}
