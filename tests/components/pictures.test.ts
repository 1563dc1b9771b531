import fc from 'fast-check';
import { makeChapter } from '../../src/lib/study/study.ts';
import { START_VIEW } from '../../src/lib/study/view.ts';
import { expect, test } from 'vitest';
import { framePictures, stripColumns } from '$lib/board/pictures/layout.ts';
import { svgOf } from '$lib/board/pictures/svg.ts';
import { EMPTY_FIELD, indexAt } from '$lib/engine/field.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { mainChain, withTrigger } from '$lib/reading/main-chain.ts';
import { EXAMPLES } from '$lib/study/examples.ts';
import { animationPanels, panelInView } from '$lib/ui/parts/share/panels.ts';
import { CELL_SIZES, framesOf } from '$lib/ui/parts/share/pictures/pictures.ts';
import { board, drawn } from '../support/boards.ts';

const measure = (text) => [...text].length * 0.6;
function subject(field, parts = {}, step = 0) {
  const { chain, trigger } = mainChain(field, DEFAULT_RULES);
  const ghosts = trigger ? withTrigger(field, trigger).added : [];
  return {
    chain,
    beneath: field,
    ghosts,
    chapter: makeChapter({ field, ...parts }),
    cursor: { ...START_VIEW, step }
  };
}
const svg = (kind, of) => svgOf(framesOf(kind, of, { crop: false, measure })[0], 80);
const textsOf = (file) =>
  [...file.matchAll(/<text [^>]*>([^<]*)<\/text>/g)].map(([, text]) =>
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
  );
const ring = (row, step) => ({ kind: 'ring', index: indexAt(6, row), ink: 'red', step });

test('an unfired chain shows its trigger as ghosts, before the chain only', () => {
  const field = board('RR....');
  const ghosts = panelInView(subject(field)).drawings;
  expect(ghosts.map(({ kind, cell }) => `${kind} ${cell}`)).toEqual(['ghost R', 'ghost R']);
  expect(drawn(panelInView(subject(field)).field)).toBe('RR....');
  expect(panelInView(subject(field, {}, 1))).toMatchObject({ drawings: [], lit: { length: 4 } });
  expect(panelInView(subject(field, {}, 2)).field).toEqual(EMPTY_FIELD);
  expect(animationPanels(subject(field, {}, 2))[0].drawings).toEqual(ghosts);
});

test('a fired chain starts with no ghosts, and ends on what the move has left', () => {
  const start = board('R...../R...../R...../R.....');
  for (const end of [EMPTY_FIELD, board('...OO.')]) {
    const fired = { ...subject(start, {}, 2), end };
    expect(panelInView(fired).field).toEqual(end);
    expect(animationPanels(fired)[0]).toMatchObject({ field: start, drawings: [] });
  }
});

test('each step has its own marks', () => {
  const marked = subject(board('RRRR..'), { marks: [ring(2, 0), ring(3, 1), ring(4, 2)] });
  const marks = animationPanels(marked).map(({ drawings = [] }) => drawings);
  expect(marks).toEqual([[ring(2, 0)], [ring(3, 1)], [], [ring(4, 2)]]);
});

test('cropping keeps ghosts, the heads of arrows and the marks of every frame', () => {
  const rowsLeftOut = (kind, of) => {
    const [whole, cropped] = [false, true].map((crop) => framesOf(kind, of, { crop, measure }));
    return [...new Set(cropped.map(({ height }) => (whole[0].height - height) / 100))];
  };
  const field = board('RRRR..');
  const arrow = { kind: 'arrow', index: 0, to: indexAt(2, 7), ink: 'red', step: 0 };
  expect(rowsLeftOut('step', subject(board('R...../RW....')))).toEqual([9]);
  expect(rowsLeftOut('step', subject(field, { marks: [arrow, ring(9, 1)] }))).toEqual([6]);
  expect(rowsLeftOut('animation', subject(field, { marks: [arrow, ring(9, 2)] }))).toEqual([4]);
  expect(rowsLeftOut('strip', subject(field, { marks: [ring(13, 1)] }))).toEqual([0]);
  expect(rowsLeftOut('step', subject(EMPTY_FIELD))).toEqual([12]);
});

test('letter puyos keep their letters through the chain', () => {
  const named = (step) =>
    new Set(
      svg('step', subject(EXAMPLES.gtr, { letters: true }, step))
        .match(/(?<=id="rensa-)[RGBYP]\d+[A-E]?/g)
        .map((id) => id.replace(/\d+/, ''))
    );
  expect(
    [...named(0)]
      .map((name) => name[1])
      .sort()
      .join('')
  ).toBe('ABCDE');
  expect([...named(4)].filter((name) => !named(0).has(name))).toEqual([]);
});

test('a strip of 39 links has every formula, and fits a phone’s canvas', () => {
  const long = subject(EXAMPLES.long, { title: '連'.repeat(120) });
  const links = Array.from({ length: 39 }, (_, at) => ({ ...long.chain.links[at % 19], number: at + 1 }));
  const [strip] = framesOf('strip', { ...long, chain: { ...long.chain, links } }, { crop: false, measure });
  const texts = textsOf(svgOf(strip, 50));
  expect(texts.filter((text) => text.includes('='))).toHaveLength(39);
  expect(texts).toContain('39th link');
  expect(strip.width * strip.height * (CELL_SIZES.strip / 100) ** 2).toBeLessThan(4096 ** 2);
  expect([1, 5, 6, 11, 19, 39].map(stripColumns)).toEqual([1, 5, 3, 4, 5, 8]);
});

test('a long Japanese title wraps whole', () => {
  const title = 'とても長い日本語の題名を折り返す'.repeat(7);
  const lines = textsOf(svg('step', subject(EMPTY_FIELD, { title }))).filter((text) => !Number(text));
  expect(lines.join('')).toBe(title);
  expect(Math.max(...lines.map(measure)) * 36).toBeLessThanOrEqual(600);
});

test('no title adds markup or a character that XML forbids', () => {
  const pieces = ['</text>', '<script>', '&', '"', ']]>', '\0', '\x1b', '\n', '\ud83d', '\uffff', '🔴', '連'];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (title) => {
      const [picture] = framePictures([{ field: EMPTY_FIELD, caption: [title] }], {
        title,
        crop: true,
        measure
      });
      const file = svgOf(picture, 80);
      expect(new Set(file.match(/(?<=<)\w+/g))).toEqual(
        new Set(['svg', 'title', 'defs', 'path', 'g', 'text'])
      );
      expect(file).not.toMatch(/[\p{Cc}\p{Cs}\uffff]|&(?!#\d+;)|\]\]>/u);
    })
  );
});
