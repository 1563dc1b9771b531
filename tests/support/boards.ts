import fc from 'fast-check';
import { flatStudy } from './flat.ts';
import { FEVER_CHARACTERS } from '../../src/lib/engine/scoring/characters.ts';
import { CELLS, COLOURS, fieldFromRows, rowsOfField } from '../../src/lib/engine/field.ts';
import { pairMove } from '../../src/lib/engine/move.ts';
import { GOAL_COLOURS, GOAL_KINDS, makeGoal } from '../../src/lib/engine/puzzle/goal.ts';
import { PLACEMENTS } from '../../src/lib/engine/pair.ts';
import { taggedMove, toFlat } from '../../src/lib/formats/own/flat-study.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { addMove } from '../../src/lib/study/tree.ts';
import { newStudy } from '../../src/lib/study/view.ts';

/** Rows top first, with slashes between. */
export const board = (text) => fieldFromRows(text.split('/').filter(Boolean));
export const drawn = (field) => rowsOfField(field).join('/');
/** A field from its columns, each written from the floor up. */
export const columns = (stacks) =>
  Array.from({ length: 78 }, (_, at) => stacks[at % 6]?.[Math.floor(at / 6)] ?? '.');
/** `3u` is column 3 with the child up. */
export const at = (text) =>
  PLACEMENTS.find((p) => p.column === Number(text[0]) && p.direction[0] === text[1]);
export const moveTo = (text) => pairMove(at(text));

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export const anyField = (cells = CELLS) =>
  fc.array(fc.constantFrom(...cells), { minLength: 78, maxLength: 78 });
export const settledField = (cells, maxLength = 13) =>
  fc
    .array(fc.array(fc.constantFrom(...cells), { maxLength, size: 'max' }), { minLength: 6, maxLength: 6 })
    .map(columns);
export const anyPair = (colours = COLOURS) =>
  fc.tuple(fc.constantFrom(...colours), fc.constantFrom(...colours)).map((two) => two.join(''));
export const anyPlacement = fc.constantFrom(...PLACEMENTS);
export const anyDrop = fc.record(
  { ojama: fc.array(fc.nat(5), { minLength: 6, maxLength: 6 }) },
  { noNullPrototype: true }
);
export const anyGoal = fc
  .record({
    kind: fc.constantFrom(...GOAL_KINDS),
    n: fc.nat(63),
    compare: fc.constantFrom('exactly', 'atLeast'),
    colour: fc.constantFrom(...GOAL_COLOURS)
  })
  .map(makeGoal);

const anyText = fc.string({ unit: 'binary', maxLength: 30 });
const anyEdit = fc
  .uniqueArray(fc.record({ index: fc.nat(77), cell: fc.constantFrom(...CELLS) }), {
    selector: ({ index }) => index
  })
  .map((cells) => ({ cells: cells.sort((a, b) => a.index - b.index) }));
const anyMove = fc.oneof(
  anyEdit,
  anyDrop,
  fc.record({ placement: anyPlacement }),
  fc.record({
    placement: anyPlacement,
    timed: fc.record(
      { drop: fc.nat(20), rate: fc.constantFrom(70, 52, 1), seconds: fc.nat(5000) },
      { requiredKeys: ['drop', 'rate'] }
    )
  })
);
const anyTree = fc
  .array(fc.tuple(fc.nat(), anyMove, fc.oneof(fc.constant(''), anyText)), { maxLength: 30 })
  .map((steps) =>
    steps.reduce((before, [parent, move, note]) => {
      const { tree, id } = addMove(before, parent % (before.length + 1), taggedMove(move));
      return tree.map((node) => (node.id === id ? { ...node, note } : node));
    }, [])
  )
  .map((tree) => toFlat(newStudy([makeChapter({ tree })])).tree);
export const anyRules = fc.record({
  popSize: fc.constant(4),
  scoring: fc.constant({ game: 'tsu' }),
  rate: fc.integer({ min: 1, max: 999 }),
  matchSeconds: fc.option(fc.nat(999)),
  allClearHeld: fc.boolean(),
  allClearPaid: fc.constantFrom('nextChain', 'atOnce'),
  carried: fc.nat(998)
});
export const anyStudy = fc
  .record(
    {
      field: fc.oneof(anyField(), settledField(CELLS.slice(1, 7))),
      queue: fc.array(fc.oneof(anyPair(), anyDrop)),
      deal: fc.record({ seed: fc.nat(65535), colours: fc.constantFrom(3, 4, 5) }),
      goal: anyGoal,
      tree: anyTree,
      rules: anyRules,
      title: anyText,
      note: anyText
    },
    { requiredKeys: ['field'] }
  )
  .map(flatStudy);

const anyTable = (maxLength) => fc.array(fc.nat(9999), { minLength: 1, maxLength });
export const anyRuleSet = fc.record({
  popSize: fc.constantFrom(2, 3, 4, 5, 6),
  scoring: fc.oneof(
    fc.record({ game: fc.constantFrom('tsu', 'puyo1') }),
    fc.record({
      game: fc.constant('fever'),
      character: fc.constantFrom(...FEVER_CHARACTERS.keys()),
      mode: fc.constantFrom('normal', 'fever')
    }),
    fc.record({ game: fc.constant('custom'), chain: anyTable(39), colour: anyTable(5), link: anyTable(71) })
  )
});

/** 33 links with a pop size of 2. */
export const LONG_IN_TWOS = columns([
  'PBPYRYBYPPYPR',
  'GRGBPRGPBYB',
  'PGYRYBYBGP',
  'RPRGRGBGRGB',
  'PRBRYRGRY',
  'BPYPBYRYRYRP'
]);
