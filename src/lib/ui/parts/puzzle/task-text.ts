import { language, plural, translations } from '$lib/platform/language/i18n.ts';
import { pairsAllowed, type Chapter } from '$lib/study/study.ts';
import { familyOf } from '$lib/training/forms/form-text.ts';
import { goalText } from './goal-text.ts';

const within = (pairs: number): string => (pairs > 1 ? `within ${pairs} pairs` : 'with one pair');

const t = translations(
  {
    moves: (pairs: number): string =>
      pairs > 1 ? `Find the author’s ${pairs} moves, one by one.` : 'Where does this pair go?',
    withGoal: (asked: string, goal: string): string => `${asked} ${goal}.`,
    goal: (goal: string, pairs: number): string => `${goal}, ${within(pairs)}.`,
    links: (links: number, pairs: number): string =>
      `Build and fire a chain of at least ${plural(links, 'link')}, ${within(pairs)}.`,
    form: (name: string, pairs: number): string => `Build the form “${name}”, ${within(pairs)}.`,
    gtr: (pairs: number): string => `Build a GTR with an L, Y, stairs or cushion tail, ${within(pairs)}.`
  },
  {
    moves: (pairs) => (pairs > 1 ? `作者の${pairs}手を、1手ずつ当てましょう。` : 'このツモはどこに置く？'),
    withGoal: (asked, goal) => `${asked}目標：${goal}`,
    goal: (goal, pairs) => `${pairs}手以内に、${goal}`,
    links: (links, pairs) => `${pairs}手以内に、${links}連鎖以上を組んで撃ちましょう。`,
    form: (name, pairs) => `${pairs}手以内に、「${name}」を組みましょう。`,
    gtr: (pairs) => `${pairs}手以内に、GTRを連鎖尾（L字・Y字・階段・座布団のどれか）まで組みましょう。`
  }
);

/** What a task on one field asks, in a sentence. A scenario's is `aimText`. */
export function taskText(chapter: Chapter): string {
  const { task } = chapter;
  if (!task || task.kind === 'scenario') return '';
  const pairs = pairsAllowed(chapter);
  if (task.kind === 'goal') return t.goal(goalText(task.goal), pairs);
  if (task.kind === 'moves')
    return task.goal ? t.withGoal(t.moves(pairs), goalText(task.goal)) : t.moves(pairs);
  const { aim } = task;
  if ('links' in aim) return t.links(aim.links, pairs);
  const family = familyOf(aim.form);
  // That family is the GTR's tails, so the turn alone does not win.
  return family?.id === 'gtr' ? t.gtr(pairs) : t.form(family?.name[language()] ?? aim.form, pairs);
}
