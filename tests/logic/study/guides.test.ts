import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embedSnippet } from '../../../src/lib/formats/embed.ts';
import { writeIshikawa } from '../../../src/lib/formats/foreign/ishikawa.ts';
import { writeNexus } from '../../../src/lib/formats/foreign/nexus.ts';
import { writePuyop } from '../../../src/lib/formats/foreign/puyop.ts';
import { toFlat } from '../../../src/lib/formats/own/flat-study.ts';
import { checksum } from '../../../src/lib/formats/own/seal.ts';
import { restoreStudy, storeStudy } from '../../../src/lib/formats/own/stored.ts';
import { fillOf } from '../../../src/lib/formats/own/url-fill.ts';
import { writeStudyFile } from '../../../src/lib/formats/study-file.ts';
import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { readStudy } from '../../../src/lib/formats/read-study.ts';
import * as api from '../../../src/lib/index.ts';
import { editionOf, makeEntry, revisedEntry } from '../../../src/lib/platform/storage/library/entry.ts';
import { matching } from '../../../src/lib/platform/storage/library/search.ts';
import { describe, play } from '../../../src/lib/study/commands/chapter-commands.ts';
import { chapterFrom } from '../../../src/lib/study/commands/guide-commands.ts';
import { inChapter, retitle } from '../../../src/lib/study/commands/study-commands.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { anyField, board, drawn, moveTo, valueOf } from '../../support/boards.ts';
import { anyDrawing, anyGuide, renumbered } from '../../support/guides.ts';
import { PROSE } from '../../support/prose.ts';

const BASE = 'https://example.org/rensa-lab/view/';
const throughUrl = (study) => valueOf(readStudy(valueOf(writeUrl(study, BASE))));
const throughApi = (study) => valueOf(api.readStudy(valueOf(api.writeUrl(study, BASE))));
const guideOf = (chapters, chapter = 0, title = 'Tails') => ({
  study: { title, chapters: chapters.map(makeChapter) },
  view: { ...START_VIEW, chapter }
});
const RING = { kind: 'ring', index: 0, ink: 'red', step: 0 };

test('chapters and marks survive a URL, storage and a file', () => {
  const property = fc.property(anyGuide, (guide) => {
    const copies = [
      throughUrl(guide),
      valueOf(restoreStudy(storeStudy(guide))),
      valueOf(readStudy(writeStudyFile(guide)))
    ];
    for (const copy of copies) expect(renumbered(copy)).toEqual(renumbered(guide));
  });
  fc.assert(property, { numRuns: 50 });
});

test('a program that replaces the field changes the first chapter alone', () => {
  const property = fc.property(anyGuide, anyField(), (guide, field) => {
    const read = throughApi(toFlat(guide));
    expect(throughApi({ ...read, field })).toEqual({ ...read, field });
  });
  fc.assert(property, { numRuns: 20 });
});

test('a study with only the first release’s members is written, and gains only the default rule set', () => {
  const study = {
    field: board('RGB...'),
    queue: ['RG'],
    tree: [{ id: 1, parent: 0, move: { placement: { column: 3, direction: 'up' } }, note: '' }],
    rules: { rate: 70, matchSeconds: null, allClearHeld: false, allClearPaid: 'nextChain', carried: 0 },
    title: 'Old',
    note: '',
    view: { node: 1, step: 0, seconds: 0 }
  };
  const rules = { ...study.rules, popSize: 4, scoring: { game: 'tsu' } };
  expect(throughApi(study)).toEqual({ ...study, rules });
});

test.each(['en', 'ja'])(
  'twelve half-full chapters with five marks and 200 characters fit a URL: %s',
  (language) => {
    const anyHalf = anyField([...'RGBYPO']).map((field) => field.map((cell, at) => (at < 39 ? cell : '.')));
    const anyBoard = fc.record({
      field: anyHalf,
      drawings: fc.array(anyDrawing, { minLength: 5, maxLength: 5 })
    });
    const property = fc.property(fc.array(anyBoard, { minLength: 12, maxLength: 12 }), (boards) => {
      const chapters = boards.map(({ field, drawings }, at) => ({
        field,
        marks: drawings.map((drawing) => ({ ...drawing, step: 0 })),
        title: PROSE[language][at].slice(0, 12),
        note: PROSE[language][at].slice(0, 200)
      }));
      expect(chapters.map(({ note }) => note.length)).toEqual(Array(12).fill(200));
      const guide = guideOf(chapters);
      expect(throughUrl(guide)).toEqual(guide);
      expect(fillOf(guide, valueOf(writeUrl(guide, BASE)))).toBeLessThan(1);
    });
    fc.assert(property, { numRuns: 20 });
  }
);

test('64 chapters are written, and 65 are not', () => {
  expect(throughUrl(guideOf(Array(64).fill({}))).study.chapters).toHaveLength(64);
  expect(writeUrl(guideOf(Array(65).fill({})), BASE).error.code).toBe('invalidStudy');
});

test('a guide too large for a URL or for pasted text opens from its file', () => {
  const note = 'あ'.repeat(4000);
  const tree = [{ id: 1, parent: 0, move: { kind: 'ojama', ojama: [1, 0, 0, 0, 0, 0] }, note }];
  const guide = guideOf(Array(64).fill({ note, tree }));
  const file = writeStudyFile(guide);
  expect([writeUrl(guide, BASE).error.code, file.length > 1e6]).toEqual(['tooBigForUrl', true]);
  expect(valueOf(readStudy(file))).toEqual(guide);
});

test('a file that is newer, cut or altered is refused with that cause', () => {
  const file = writeStudyFile(guideOf([{}, { title: 'Two' }]));
  const causeOf = (text) => readStudy(text).error?.code;
  const changed = (parts) => JSON.stringify({ ...JSON.parse(file), ...parts });
  expect(causeOf(`\uFEFF${file.replaceAll('\n', '\r\n')}`)).toBeUndefined();
  for (const parts of [{ version: 2 }, { study: `s3-abc${checksum('s3-abc')}` }])
    expect(causeOf(changed(parts))).toBe('newerVersion');
  for (const text of [
    file.slice(0, -9),
    file.replace('s2-', 's2-A'),
    changed({ study: 1 }),
    '"rensa-lab-study"'
  ])
    expect(causeOf(text)).toBe('fileDamaged');
});

test.each([writePuyop, writeIshikawa, writeNexus])('another site takes the chapter in view: %#', (write) => {
  const chapters = [
    { field: board('RRR...') },
    { field: board('GGBB..'), marks: [RING], task: { kind: 'moves' }, letters: true }
  ];
  const { url, losses } = write(guideOf(chapters, 1));
  expect(drawn(valueOf(api.readStudy(url)).field)).toBe('GGBB..');
  expect(losses).toEqual(['chapters', 'notes', 'marks', 'task', 'letters']);
  expect(write(guideOf(chapters, 0, '')).losses).toEqual(['chapters']);
});

test('a title cannot leave its attribute in the snippet', () => {
  expect(embedSnippet(`${BASE}#r2-a`, `"><b>A & B's`)).toContain(
    `src="${BASE}#r2-a" title="&#34;&#62;&#60;b&#62;A &#38; B&#39;s" `
  );
});

test('the library lists a guide by its own title and first board, and finds its chapters', () => {
  const guide = guideOf([{ title: 'Welcome' }, { title: 'Snow slide', field: board('RRR...') }]);
  const entry = makeEntry(guide, []);
  expect(entry).toMatchObject({ title: 'Tails', cells: board('RRR...').join('') });
  expect(matching([entry], 'snow')).toEqual([entry]);

  const renamed = revisedEntry(entry, retitle('Other')(guide), []);
  expect(renamed).toMatchObject({ title: 'Other', chapters: ['Welcome', 'Snow slide'] });
  expect(editionOf(renamed)).toBe(editionOf(entry));
  expect(editionOf(revisedEntry(entry, inChapter(describe({ title: 'Hello' }))(guide), []))).not.toBe(
    editionOf(entry)
  );
});

test('a chapter that starts after a chain keeps its remainder, its all clear and the pairs to come', () => {
  const start = makeChapter({ field: board('RR....'), queue: ['RR', 'GB'] });
  const { chapter, cursor } = play(moveTo('3u'))(start, START_VIEW);
  expect(chapterFrom(chapter, cursor.node)).toMatchObject({
    sides: [{ field: board(''), queue: ['GB'] }],
    rules: { carried: 40, allClearHeld: true }
  });
});
