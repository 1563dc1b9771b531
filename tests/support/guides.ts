import fc from 'fast-check';
import { CELLS } from '../../src/lib/engine/field.ts';
import { INKS, MARK_LETTERS } from '../../src/lib/engine/mark.ts';
import { fromFlat, taggedTree } from '../../src/lib/formats/own/flat-study.ts';
import { descendants } from '../../src/lib/study/tree.ts';
import { anyGoal, anyStudy } from './boards.ts';

const index = fc.nat(77);
const ink = fc.constantFrom(...INKS);
export const anyDrawing = fc.oneof(
  fc.record({ kind: fc.constant('arrow'), index, to: index, ink }),
  fc.record({ kind: fc.constantFrom('ring', 'cross', 'shade'), index, ink }),
  fc.record({ kind: fc.constant('letter'), index, letter: fc.constantFrom(...MARK_LETTERS), ink }),
  fc.record({ kind: fc.constant('ghost'), index, cell: fc.constantFrom(...CELLS.slice(1)) })
);
const anyMarks = fc.array(
  fc.tuple(anyDrawing, fc.nat(20)).map(([drawing, step]) => ({ ...drawing, step })),
  { minLength: 1, maxLength: 5 }
);
const anyPuyo = fc.record({ column: fc.integer({ min: 1, max: 6 }), colour: fc.constantFrom(...'RGBYP') });
const anyTask = fc.oneof(
  fc.record({ kind: fc.constant('moves'), goal: anyGoal }, { requiredKeys: ['kind'] }),
  fc.record({
    kind: fc.constant('build'),
    pairs: fc.nat(2000),
    aim: fc.oneof(fc.record({ links: fc.nat(19) }), fc.record({ form: fc.string({ unit: 'binary' }) }))
  })
);
const anyExtras = fc.record(
  {
    marks: anyMarks,
    task: anyTask,
    letters: fc.constant(true),
    trigger: anyPuyo,
    footage: fc.record({
      kilobytes: fc.nat(1e8),
      start: fc.nat(1e6),
      crops: fc.array(fc.array(fc.nat(1000), { minLength: 4, maxLength: 4 }), { maxLength: 2 })
    }),
    intended: fc.record({ node: fc.constant(0), added: fc.array(anyPuyo, { minLength: 1, maxLength: 8 }) })
  },
  { requiredKeys: [] }
);

export const anyChapter = fc
  .tuple(anyStudy, anyExtras, fc.array(fc.option(anyMarks, { freq: 2 }), { maxLength: 6 }))
  .map(([study, extras, marks]) => ({
    ...fromFlat(study).study.chapters[0],
    ...extras,
    tree: taggedTree(study.tree).map((node, at) => (marks[at] ? { ...node, marks: marks[at] } : node))
  }));

/** One to four chapters, with the cursor anywhere in them. */
export const anyGuide = fc
  .tuple(fc.array(anyChapter, { minLength: 1, maxLength: 4 }), fc.string({ unit: 'binary' }), fc.nat())
  .map(([chapters, name, pick]) => {
    const shown = pick % chapters.length;
    const node = pick % (chapters[shown].tree.length + 1);
    return { study: { title: name, chapters }, view: { chapter: shown, node, step: pick % 7, seconds: 0 } };
  });

/** A study with its moves numbered afresh, as reading numbers them. */
export function renumbered({ study: { title, chapters }, view }) {
  const placeIn = (tree, id) => descendants(tree).findIndex((node) => node.id === id);
  const shown = chapters[view.chapter].tree;
  return {
    title,
    view: { ...view, node: placeIn(shown, view.node), tip: placeIn(shown, view.tip) },
    chapters: chapters.map(({ tree, ...rest }) => ({
      ...rest,
      tree: descendants(tree).map((node) => ({ ...node, id: 0, parent: placeIn(tree, node.parent) }))
    }))
  };
}
