import type { Chapter, Study } from './study.ts';

const each =
  (part: (chapter: Chapter) => unknown) =>
  ({ chapters }: Study): unknown =>
    chapters.map(part);

const PARTS = {
  title: ({ title, chapters }: Study) => [title, chapters.map((chapter) => chapter.title)],
  field: each(({ sides }) => sides.map(({ field }) => field)),
  pairs: each(({ sides }) => sides.map(({ queue, deal }) => [queue, deal])),
  moves: each(({ tree }) => tree.map(({ parent, move }) => [parent, move])),
  notes: each(({ note, tree }) => [note, tree.flatMap((node) => node.note || [])]),
  marks: each(({ marks, tree }) => [marks, tree.flatMap((node) => node.marks ?? [])]),
  rules: each(({ rules }) => rules),
  task: each(({ task }) => task)
};

export type Difference = keyof typeof PARTS | 'chapters' | 'details';

/** The parts in which two studies differ. Both must have been read from storage, so that their members are in one order. */
export function differencesBetween(one: Study, other: Study): Difference[] {
  if (one.chapters.length !== other.chapters.length) return ['chapters'];
  const differ = (part: (study: Study) => unknown): boolean =>
    JSON.stringify(part(one)) !== JSON.stringify(part(other));
  const named = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter((name) => differ(PARTS[name]));
  return named.length || !differ((study) => study) ? named : ['details'];
}
