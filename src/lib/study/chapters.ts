import { START_VIEW, type Chapter, type Study, type View } from './study.ts';

export const chapterNumber = (study: Study): number => study.view.chapter ?? 0;

export const isGuide = (study: Omit<Study, 'view'>): boolean => Boolean(study.later?.length);

/** What a whole study is called. */
export const titleOf = (study: Omit<Study, 'view'>): string => study.name || study.title;

export function withTitle(study: Study, title: string): Study {
  if (title === titleOf(study)) return study;
  return isGuide(study) || study.name ? { ...study, name: title } : { ...study, title };
}

export function firstChapter(study: Chapter & Partial<Study>): Chapter {
  const chapter = { ...study };
  delete chapter.view;
  delete chapter.later;
  delete chapter.name;
  return chapter;
}

export const chaptersOf = (study: Omit<Study, 'view'>): Chapter[] => [
  firstChapter(study),
  ...(study.later ?? [])
];

export function viewIn(chapter: number, view: View = START_VIEW): View {
  const placed: View = { ...view, chapter };
  if (!chapter) delete placed.chapter;
  return placed;
}

export function studyOf([first, ...later]: readonly Chapter[], view: View, name?: string): Study {
  return { ...first, view, ...(later.length && { later }), ...(name && { name }) };
}

/** The chapter in view as a study of its own, which is what commands on a chapter and other sites' formats take. */
export const chapterInView = (study: Study): Study => ({
  ...chaptersOf(study)[chapterNumber(study)],
  view: viewIn(0, study.view)
});

/** Puts back what `chapterInView` took out, and keeps the other chapters as the same objects. */
export function withChapterInView(study: Study, changed: Study): Study {
  const number = chapterNumber(study);
  const view = viewIn(number, changed.view);
  const { later, name } = study;
  if (number) return { ...study, view, later: later!.with(number - 1, firstChapter(changed)) };
  return { ...changed, view, ...(later && { later }), ...(name && { name }) };
}
