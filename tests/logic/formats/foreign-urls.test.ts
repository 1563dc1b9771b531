import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emojiText } from '../../../src/lib/formats/emoji-text.ts';
import { boardText } from '../../../src/lib/formats/board-text.ts';
import { taggedTree } from '../../../src/lib/formats/own/flat-study.ts';
import { mainLine, readStudy, writeUrl } from '../../../src/lib/index.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { lineThrough, treeOfLine } from '../../../src/lib/study/tree.ts';
import {
  anyField,
  anyGoal,
  anyPair,
  anyPlacement,
  anyStudy,
  at,
  board,
  drawn,
  settledField,
  valueOf
} from '../../support/boards.ts';
import { flatStudy, writeIshikawa, writeNexus, writePuyop } from '../../support/flat.ts';

const evenDrop = fc
  .tuple(fc.nat(4), fc.nat(63))
  .map(([rows, mask]) => ({ ojama: [0, 1, 2, 3, 4, 5].map((bit) => rows + ((mask >> bit) & 1)) }));
const plainStudy = fc
  .record({
    field: fc.oneof(anyField([...'.RGBYPOHIW']), settledField([...'RGBYPO'])),
    queue: fc.array(fc.oneof(anyPair(), evenDrop)),
    placements: fc.array(anyPlacement),
    goal: fc.option(anyGoal, { nil: undefined })
  })
  .map(({ placements, ...parts }) => {
    const pairs = parts.queue.filter((item) => !item.ojama).length;
    return flatStudy({
      ...parts,
      tree: treeOfLine(placements.slice(0, pairs).map((placement) => ({ placement })))
    });
  });

test.each([writePuyop, writeIshikawa])('%o reads back the same, or says what it loses', (write) => {
  fc.assert(
    fc.property(plainStudy, (study) => {
      const { url, losses } = write(study);
      const losesGoal = write === writePuyop && study.goal?.kind === 'groupSize';
      expect(losses).toEqual(losesGoal ? ['goal'] : []);
      expect(valueOf(readStudy(url))).toEqual(losesGoal ? { ...study, goal: undefined } : study);
    })
  );
});

test.each([writePuyop, writeIshikawa, writeNexus])('%o never writes a URL that is refused', (write) => {
  fc.assert(
    fc.property(anyStudy, fc.nat(), (study, pick) => {
      const view = { ...study.view, node: pick % (study.tree.length + 1) };
      expect(readStudy(write({ ...study, view }).url).error).toBeUndefined();
    })
  );
});

test.each([
  [writeIshikawa, 1997, 2000, []],
  [writeIshikawa, 2000, 2000, ['stepsPastQueue']],
  [writeIshikawa, 4500, 2000, ['stepsPastQueue']],
  [writePuyop, 2000, 100, ['laterSteps']]
])(
  '%o of a dealt game of %i moves reads back %i steps, and names what it cut',
  (write, moves, steps, cut) => {
    const tree = treeOfLine(Array(moves).fill({ placement: at('1r') }));
    const { url, losses } = write(flatStudy({ deal: { seed: 9, colours: 4 }, tree }));
    const read = valueOf(readStudy(url));
    expect([read.queue.length, read.tree.length]).toEqual([steps, Math.min(moves, steps)]);
    expect(losses).toEqual(['deal', ...cut]);
  }
);

test('a Puyo Nexus URL carries every cell kind', () => {
  fc.assert(
    fc.property(
      anyField(),
      (field) => void expect(valueOf(readStudy(writeNexus(flatStudy({ field })).url)).field).toEqual(field)
    )
  );
});

test('a dealt game with dropped ojama ends on the same field, and its losses are listed', () => {
  const tree = treeOfLine([{ placement: at('1r') }, { ojama: [1, 1, 0, 0, 0, 1] }, { placement: at('2d') }]);
  const study = flatStudy({ deal: { seed: 9, colours: 4 }, tree, title: 'Dig' });
  const end = (game) =>
    new Replay(game).positionAt(taggedTree(game.tree), lineThrough(game.tree, 0).at(-1).id).field;
  expect(end(valueOf(readStudy(writePuyop(study).url)))).toEqual(end(study));
  expect(writeIshikawa({ ...study, field: board('S.....') }).losses).toEqual(['deal', 'notes', 'cells']);
  expect(writeNexus(study).losses).toEqual(['notes', 'pairs']);
});

const PUYOP = 'https://www.puyop.com/s/r0A';
const OURS = valueOf(writeUrl(flatStudy({ field: board('BB..YY') }), 'https://example.org/lab/'));
test.each([
  ...[PUYOP, OURS, 'https://ishikawapuyo.net/simu/pe.html?r0A'].flatMap((url) => [
    `see ${url}.`,
    `(${url}), or not?`,
    `is it ${url}?`,
    `[${url}](${url})`,
    `[url]${url}[/url]`,
    `[${url}]`,
    `**${url}**`,
    `||${url}||`,
    `これ${url}です。`
  ]),
  'puyop.com/s/r0A?utm_source=chat',
  'HTTP://PUYOP.COM/s/%3D330044',
  'http://ips.karou.jp/simu/pe.html?‾bb00yy',
  'https://puyonexus.com/chainsim/?w=6&amp;h=12&amp;chain=550066',
  '(https://puyonexus.com/chainsim/??(6,12)550066)',
  'http://www.puyonexus.net/chainsim/chainimage.php/550066.png',
  '[puyochain]550066[/puyochain]',
  'http://www.inosendo.com/puyo/rensim/??550066',
  'https://www.pndsng.com/puyo/index.html?a72c2a2d2',
  'https://24ik.github.io/pon2/stable/studio/index.html?field=0_bb..yy'
])('finds the board in %s', (text) => {
  expect(drawn(valueOf(readStudy(text)).field)).toBe('BB..YY');
});

test('reads a pon2 goal, steps and ojama', () => {
  const study = valueOf(
    readStudy(
      'https://24ik.github.io/pon2/stable/studio/?field=0_&steps=pb54o0_0_2_0_0_0ogg1Syy&goal=2_7_8_1_'
    )
  );
  expect(study.goal).toEqual({ kind: 'countAtOnce', n: 8, compare: 'atLeast', colour: 'P' });
  expect([study.queue.length, mainLine(study)]).toEqual([4, [at('5l'), at('1d')]]);
});

test.each([
  ['https://www.puyop.com/s/_p8', 'feverPieces'],
  ['https://www.puyop.com/s/_0e', 'placementOutside'],
  ['https://www.puyop.com/s/r0Ar…', 'urlDamaged'],
  ['https://www.puyop.com/', 'noBoardInUrl'],
  [`${PUYOP} ${PUYOP}1`, 'severalBoards'],
  ['https://notpuyop.com/s/r0A', 'unknownSite'],
  ['https://puyonexus.com/chainsim/image/Zz9.gif', 'nexusId'],
  ['https://24ik.github.io/pon2/stable/studio/?field=3_~b', 'waterRules'],
  ['https://24ik.github.io/pon2/stable/studio/?field=t_bb', 'oldPon2'],
  ['https://www.pndsng.com/puyo/index.html?a70', 'urlDamaged']
])('refuses %s', (text, code) => {
  expect(readStudy(text).error?.code).toBe(code);
});

test('no text, random or mutated, makes readStudy throw, and what it reads can be shared', () => {
  const writers = [
    ...[writePuyop, writeIshikawa, writeNexus].map((write) => (study) => write(study).url),
    ...[boardText, emojiText].map((write) => (study) => write(study.field)),
    (study) => valueOf(writeUrl(study, '/')),
    () => 'https://24ik.github.io/pon2/stable/studio/?field=0_bb.h&steps=pb54o0_0_2_0_0_0ogg&goal=0_0_3_1_2',
    () => 'https://www.pndsng.com/puyo/index.html?a72c2a2d2'
  ];
  const noise = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom('\n', '\t', '|', '/')
  );
  const mutated = fc
    .tuple(
      anyStudy,
      fc.constantFrom(...writers),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), { maxLength: 3 })
    )
    .map(([study, write, edits]) =>
      edits.reduce(
        (text, [place, cut, added]) =>
          text.slice(0, place % (text.length + 1)) + added + text.slice((place % (text.length + 1)) + cut),
        write(study)
      )
    );
  fc.assert(
    fc.property(fc.oneof({ arbitrary: mutated, weight: 4 }, fc.string({ unit: 'binary' })), (text) => {
      const read = readStudy(text);
      expect(read.ok ? writeUrl(read.value, '/').ok : read.error.message).toBeTruthy();
    }),
    { numRuns: 2000 }
  );
});

test.each([
  ' ',
  '\n',
  '|',
  '>',
  '.',
  '1',
  '"',
  '#r1-',
  'puyop.com/s/',
  '?a',
  `${' '.repeat(999)}x\n`,
  `${'|"'.repeat(499)}\n`,
  `${'R'.repeat(999)}\n`
])('a megabyte of one repeated piece is refused (%#)', (piece) =>
  expect(readStudy(`${piece.repeat(Math.floor(999_990 / piece.length))}x`).ok).toBe(false)
);

test.each([writePuyop, writeIshikawa])(
  'an export holds the moves between the edits around the view',
  (write) => {
    const paint = (index, cell) => ({ cells: [{ index, cell }] });
    const [first, second, third] = ['1u', '2u', '3u'].map((text) => ({ placement: at(text) }));
    const tree = treeOfLine([first, paint(5, 'O'), second, paint(4, 'P'), third]);
    const study = flatStudy({ queue: ['RG', 'BY', 'GG'], tree, goal: { kind: 'clear', colour: 'all' } });
    const exportAt = (node) => {
      const { url, losses } = write({ ...study, view: { ...study.view, node } });
      const read = valueOf(readStudy(url));
      return [drawn(read.field), read.queue.join(' '), mainLine(read), losses];
    };
    expect(exportAt(1)).toEqual(['', 'RG BY GG', [at('1u')], ['afterEdit']]);
    expect(exportAt(2)).toEqual(['G...../R....O', 'BY GG', [at('2u')], ['beforeEdit', 'afterEdit', 'goal']]);
    expect(exportAt(5)).toEqual(['GY..../RB..PO', 'GG', [at('3u')], ['beforeEdit', 'goal']]);
    const nexus = writeNexus({ ...study, view: { ...study.view, node: 5 } });
    expect(drawn(valueOf(readStudy(nexus.url)).field)).toBe('GY..../RB..PO');
  }
);
