import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '../../../src/lib/engine/grid.ts';
import { NAMED_SIZES } from '../../../src/lib/engine/size.ts';
import { readStudy } from '../../../src/lib/formats/read-study.ts';
import { drawn, settledField } from '../../support/boards.ts';

const { mega, standard } = NAMED_SIZES;
const BOARD = 'P....Y\nPRR.YB\nGGRPBB';
const OTHER = 'B.....\nBYY...\nRRYGGP';
const LOWER = BOARD.toLowerCase();
const quote = (text) => text.replace(/^/gm, '> ');

function read(text, size = standard) {
  const { ok, value, error, doubts } = readStudy(text, size);
  if (!ok) return { refused: error.code };
  const [{ rules, sides, title }] = value.study.chapters;
  const rows = gridOf(rules).rowsOfField(sides[0].field).join('\n');
  return { rows, title, doubts: doubts.map(({ kind, text }) => `${kind} ${text}`) };
}

test.each([
  [`後折りGTR\n${BOARD}`, '後折りGTR'],
  [`GTR-12\n${BOARD}`, 'GTR-12'],
  [`wow\n${LOWER}`, 'wow'],
  [`これ見て：${BOARD}`, ''],
  [`@mika\n${BOARD}`, ''],
  [`sep=;\n${BOARD.replace(/(?<=.)(?=.)/g, ';')}`, ''],
  [`Tail,,,,,\n,,,,,\n${BOARD.replace(/(?<=.)(?=.)/g, ',')}`, 'Tail'],
  [`// Tail\nlet cells = [\n${BOARD.replace(/.+/g, '  "$&",')}\n];`, 'Tail'],
  ['Field tail("P    Y"\n  "PRR YB"\n  "GGRPBB");', ''],
  ['b"p....y",\n// the trigger\nb"prr.yb",\nb"ggrpbb",', ''],
  [`>>> ${BOARD}`, '']
])('%j is the board, with the title %j', (text, title) =>
  expect(read(text)).toMatchObject({ rows: BOARD, title })
);

test.each([
  [`@Gibby\n${BOARD}`, BOARD, 'leftOut @Gibby'],
  [`${LOWER}\nSHINNY`, BOARD, 'leftOut SHINNY'],
  [`XQZRMB\n${BOARD}`, BOARD, 'leftOut XQZRMB'],
  ['wow\nrrggbb\nyyppgg', 'RRGGBB\nYYPPGG', 'leftOut wow'],
  [`${BOARD}\nGOOOOO`, `${BOARD}\nGOOOOO`, 'mayBeChat GOOOOO'],
  [`${BOARD}\n${OTHER}`, `${BOARD}\n${OTHER}`, 'secondBoard B.....'],
  [`P.....\n====\n${BOARD}`, `P.....\n${BOARD}`, 'secondBoard P....Y'],
  ['RRGGBB\nYYPPGG\nmine: BBYYRR\nGGPPBB', 'RRGGBB\nYYPPGG\nBBYYRR\nGGPPBB', 'secondBoard mine: BBYYRR'],
  ['RGB\nRRGGBB\nYYPPGG', 'RGB...\nRRGGBB\nYYPPGG', 'mayBeChat RGB'],
  ['I.H\nSRBW.O\nRRGGBB', 'SRBW.O\nRRGGBB', 'leftOut I.H'],
  ['* .....g\n* wiyygo', '.....G\nWIYYGO', 'mayBeChat * wiyygo'],
  ['* big...\n* rrgyyr', 'BIG...\nRRGYYR', 'mayBeChat * big...'],
  ['- rrgyyr\n- gypsys', 'RRGYYR\nGYPSYS', 'mayBeChat - gypsys'],
  ['* rrgyyr\n\n* spring', 'RRGYYR', 'leftOut * spring'],
  ['so big\nr r g y s b\ny y p p g g', 'RRGYSB\nYYPPGG', 'leftOut so big'],
  ['GTR\nGG.\nRBY', 'GG.\nRBY', 'leftOut GTR', mega],
  ['RX\nGG.\nRBY', 'GG.\nRBY', 'leftOut RX', mega]
])('%j is read with a doubt', (text, rows, doubt, size = standard) =>
  expect(read(text, size)).toMatchObject({ rows, doubts: [doubt] })
);

test.each(['\n---\n', '\n******\n', '\n------\n', '\n\n', '\n\n~~\n\n'])(
  'two boards parted by %j are refused',
  (gap) => expect(read(BOARD + gap + OTHER)).toEqual({ refused: 'severalBoards' })
);

test('a quoted board and the reply’s are two, and a word is no row at three columns', () => {
  expect(read(`${quote(BOARD)}\n${OTHER}`)).toEqual({ refused: 'severalBoards' });
  expect(read('wow\nrg.\nrgb', mega)).toEqual({ refused: 'unclearLine' });
});

test('where every line could be a word, a whole row is told from a shorter line by its width alone', () => {
  expect(read('wow\nwopioy')).toMatchObject({ rows: 'WOPIOY', doubts: ['leftOut wow', 'mayBeChat wopioy'] });
  expect(read('wow\nrgb')).toEqual({ refused: 'unclearLine' });
  expect(read(' byrbb\nok\n\nGringo')).toEqual({ refused: 'unclearLine' });
});

test('a bullet makes no row of a word where the rows have none', () =>
  expect(read('• why...\ngrgr..\nbyby.y')).toEqual({ refused: 'unclearLine' }));

test('a row with blanks keeps its columns in a list of strings', () =>
  expect(read('[\n  "   G",\n  "RRBGYY"\n]').rows).toBe('...G..\nRRBGYY'));

test.each([
  ['# r  g #\n#ggrpb #\n########', '.R..G.\nGGRPB.'],
  ['["青\u3000\u3000\u3000赤緑","青赤赤黄黄緑"]', 'B...RG\nBRRYYG'],
  ['```rb    \nggrpbb```', 'RB....\nGGRPBB'],
  ['by Rob\nRRGGBB\nYYPPGG', 'RRGGBB\nYYPPGG'],
  ['wwrgbb\npyiobs\nrrggyy', 'WWRGBB\nPYIOBS\nRRGGYY'],
  ['OYBRYR\nGGROBB', 'OYBRYR\nGGROBB'],
  ['|.G.|\n|YYB|', '.G.\nYYB', mega]
])('%j is read with no doubt', (text, rows, size = standard) =>
  expect(read(text, size)).toMatchObject({ rows, doubts: [] })
);

const signs = (table) => (row) => [...row].map((cell) => [...table]['.RGBYPO'.indexOf(cell)]).join('');
const SPELLINGS = [
  ...['.RGBYPO', '.rgbypo', '_RGBYP@', '-RGBYPO', '0RGBYPO'],
  ...['⬛🔴🟢🔵🟡🟣⚪', '・赤緑青黄紫邪', '．ＲＧＢＹＰＯ']
].map(signs);
const each = (change) => (rows) => rows.map(change).join('\n');
const LAYOUTS = [
  each((row) => row),
  each((row) => [...row].join(' ')),
  each((row) => [...row].join(',')),
  each((row) => `|${row}|`),
  each((row) => `> ${row}`),
  each((row) => `08:15 <mika> ${row}`),
  (rows) => rows.join('/'),
  (rows) => `見て：${rows.join('\n')}`,
  (rows) => JSON.stringify(rows, null, 2)
];
const AROUND = [
  ...[
    '',
    'Stairs',
    'STAIRS',
    'GTR',
    'GTR-07',
    '後折りGTR',
    '5連鎖',
    'Day 12',
    'Spring',
    'by Rob',
    'go go go'
  ],
  ...[
    '@Gibby',
    '@gibby',
    '@mika',
    'GOOOOO',
    'NOOOOO',
    'WOW',
    'wow',
    'gg',
    'groggy',
    'wwwwww',
    'おおお',
    '👍'
  ],
  ...['---', '======', '* * *', '```', '...', 'sep=,', 'rows = [']
];
const around = fc.array(fc.constantFrom(...AROUND), { maxLength: 2 });
const written = fc
  .tuple(
    settledField([...'RGBYPO']).filter(drawn),
    fc.constantFrom(...SPELLINGS),
    fc.constantFrom(...LAYOUTS)
  )
  .map(([field, spell, lay]) => {
    const rows = drawn(field).split('/');
    return { rows: rows.join('\n'), text: lay(rows.map(spell)) };
  });

test('a board among other lines is read as itself, refused or doubted, and mostly read', () => {
  const RUNS = 3000;
  let right = 0;
  fc.assert(
    fc.property(around, written, around, (above, board, below) => {
      const { refused, rows, doubts } = read([...above, board.text, ...below].join('\n'));
      if (rows === board.rows) right++;
      if (!refused && !doubts.length) expect(rows).toBe(board.rows);
    }),
    { numRuns: RUNS }
  );
  expect(right / RUNS).toBeGreaterThan(0.8);
});

test('a board alone is always read, and two with a rule between never pass in silence', () => {
  fc.assert(
    fc.property(written, written, fc.constantFrom('---', '======', '* * *'), (one, other, rule) => {
      expect(read(one.text).rows).toBe(one.rows);
      expect(read(`${one.text}\n${rule}\n${other.text}`).doubts).not.toEqual([]);
    }),
    { numRuns: 500 }
  );
});

test.each([
  ['GG\n\n   p  \n rbr  \nppoy  \nggobp ', '...P..\n.RBR..\nPPOY..\nGGOBP.'],
  ['igoyro\nyopopg\nprihny\nynppgr', 'IGOYRO\nYOPOPG\nPRIHNY\nYNPPGR']
])(
  'rows in small letters are not outranked by a cheer, nor refused for a row that could be said: %j',
  (text, rows) => expect(read(text).rows).toBe(rows)
);
