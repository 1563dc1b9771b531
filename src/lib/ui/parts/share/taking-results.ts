import { MOST_RESULTS, type Results } from '$lib/formats/read-results.ts';
import { newId } from '$lib/platform/chance.ts';
import { plural, sentences, translations } from '$lib/platform/language/i18n.ts';
import type { WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
import { handInOf } from '$lib/training/tasks/results.ts';
import { marking } from '$lib/ui/app/marking.svelte.ts';
import { openCopy } from '$lib/ui/app/navigation.ts';
import { autosave } from '$lib/ui/app/workspace.ts';
import { keptResults } from '../library/kept-results.ts';

const t = translations(
  {
    holds: (n: number): string => `This text holds ${plural(n, 'result')}.`,
    taken: (n: number): string => `Read ${plural(n, 'result')}.`,
    ofOtherGuides: (n: number): string => `Results of other guides are in the Library, under Recent: ${n}.`,
    unread: (n: number, most: number): string =>
      `${plural(n, 'URL')} could not be read. A URL must be whole, and ${most} are read at a time.`
  },
  {
    holds: (n) => `${n}件の結果が含まれています。`,
    taken: (n) => `${n}件の結果を読み込みました。`,
    ofOtherGuides: (n) => `別の解説の結果${n}件は、譜面集の「最近」にあります。`,
    unread: (n, most) =>
      `${n}件の URL を読めませんでした。途中で切れた URL は読めず、一度に読めるのは${most}件までです。`
  }
);

export const holdsResults = ({ results }: Results): string => t.holds(results.length);

/** Keeps those that are new, and shows the table of the last one's guide. One that is here already keeps its notes. */
export async function takeResults({ results, unread }: Results): Promise<void> {
  const known = new Map((await keptResults()).map(({ handIn, copy }) => [handIn, copy]));
  const taken = new Map<string, WorkingCopy>();
  for (const viewed of results) {
    const handIn = handInOf(viewed.study);
    if (!taken.has(handIn))
      taken.set(handIn, known.get(handIn)?.() ?? autosave.revise({ identity: { id: newId() }, ...viewed }));
  }
  const copies = [...taken.values()];
  const last = copies.at(-1)!;
  const others = copies.filter(({ study }) => study.result?.guide !== last.study.result?.guide).length;
  const said = sentences(
    t.taken(copies.length),
    others && t.ofOtherGuides(others),
    unread && t.unread(unread, MOST_RESULTS)
  );
  marking.table = true;
  marking.inEditor = undefined;
  openCopy('editor', last, undefined, said);
}
