import { describe, expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { columnOf, indexAt, rowsOfField, withCell } from '../../../src/lib/engine/field.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { legalPlacements } from '../../../src/lib/engine/movement.ts';
import { playMove } from '../../../src/lib/engine/play.ts';
import { readHash, writeUrl } from '../../../src/lib/formats/own/url.ts';
import { mainChain } from '../../../src/lib/reading/main-chain.ts';
import { readField } from '../../../src/lib/reading/read-field.ts';
import { gtrGuide } from '../../../src/lib/study/gtr-guide/guide.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { setupOf } from '../../../src/lib/study/study.ts';
import { ROOT, lineThrough } from '../../../src/lib/study/tree.ts';
import { valueOf } from '../../support/boards.ts';

const { chapters } = gtrGuide('en').study;
const { rules } = chapters[0];
const titled = (title) => chapters.find((chapter) => chapter.title === title);
const lastField = (chapter) =>
  new Replay(setupOf(chapter)).positionAt(chapter.tree, lineThrough(chapter.tree, ROOT).at(-1)?.id ?? ROOT)
    .field;
const fired = (field) => resolveChain(withCell(field, indexAt(1, 4), 'R'), rules);

describe.each([
  ['The shape', 2, ['gtr']],
  ['Build it in four moves', 2, ['gtr']],
  ['The L tail', 3, ['gtr', 'lTail']],
  ['The cushion tail', 3, ['gtr', 'cushionTail']],
  ['The stairs tail', 3, ['gtr', 'stairsTail']],
  ['The Y tail', 3, ['gtr', 'yTail']],
  ['Your turn', 3, ['gtr', 'yTail']],
  ['A whole base', 5, ['gtr', 'wholeGtr']]
])('%s', (title, links, forms) => {
  const chapter = titled(title);
  const field = lastField(chapter);
  const main = mainChain(field, rules);

  test('ends on the form and the chain that it names', () => {
    expect(main.trigger).toEqual({ column: 1, colour: 'R', count: 1 });
    expect(main.chain.links).toHaveLength(links);
    expect(readField(field, main, rules).forms.map(({ form }) => form.id)).toEqual(forms);
  });

  test('has arrows that show real falls', () => {
    const { marks } = lineThrough(chapter.tree, ROOT).at(-1) ?? chapter;
    const arrows = marks.filter(({ kind }) => kind === 'arrow');
    expect(arrows).not.toEqual([]);
    for (const { step, index, to } of arrows)
      expect(main.chain.links[step - 1].falls).toContainEqual({ from: index, to });
  });
});

test('the ghosts of the opening are where the next pair lands', () => {
  const opening = titled('Build it in four moves');
  const replay = new Replay(setupOf(opening));
  for (const [order, { id }] of opening.tree.entries()) {
    const { halves } = replay.turnAt(opening.tree, id).landing;
    expect([opening, ...opening.tree][order].marks).toMatchObject(halves);
  }
});

test('the question has one answer, and its other lines are 2-chains', () => {
  const question = titled('Your turn');
  const replay = new Replay(setupOf(question));
  const answers = legalPlacements(replay.setup.field)
    .map((placement) => playMove(replay.setup, replay.start, pairMove(placement)).after.field)
    .filter((field) => field[indexAt(1, 4)] === '.' && fired(field).links.length >= 3);
  expect(new Set(answers.map(String))).toEqual(new Set([String(lastField(question))]));
  for (const id of [ROOT, 2, 3])
    expect(fired(replay.positionAt(question.tree, id).field).links).toHaveLength(2);
});

test('what the notes warn of and promise is so', () => {
  const early = resolveChain(withCell(titled('The stairs tail').sides[0].field, indexAt(4, 3), 'B'), rules);
  expect(early.links[0].groups[0].cells.map(columnOf).sort()).toEqual([3, 3, 4, 4, 4]);
  expect(rowsOfField(fired(titled('The cushion tail').sides[0].field).field)).toEqual(['..YRYR']);
  const whole = fired(titled('A whole base').sides[0].field);
  expect(whole.links.map(({ groups }) => groups[0].colour).join('')).toBe('RGBYR');
  expect(whole.allClear).toBe(true);
});

test('both languages point at the same cells and links', () => {
  const pointers = (language) =>
    gtrGuide(language)
      .study.chapters.flatMap((chapter) => [chapter, ...chapter.tree])
      .map(({ note }) =>
        note
          .match(/\[.+?\]/g)
          ?.map((pointer) => pointer.replace(/[^\d,]/g, ''))
          .sort()
      );
  expect(pointers('ja')).toEqual(pointers('en'));
});

test.each(['en', 'ja'])('fits in a URL in %s', (language) => {
  const guide = gtrGuide(language);
  const [, hash] = valueOf(writeUrl(guide, '/view/')).split('#');
  expect(valueOf(readHash(hash))).toEqual(guide);
});
