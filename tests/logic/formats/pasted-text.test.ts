import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emojiText } from '../../../src/lib/formats/emoji-text.ts';
import { boardText } from '../../../src/lib/formats/board-text.ts';
import { readStudy as readWithDoubts } from '../../../src/lib/formats/read-study.ts';
import { readStudy } from '../../../src/lib/index.ts';
import { drawn, settledField, valueOf } from '../../support/boards.ts';

const [TOP, MIDDLE, FLOOR] = ['.P..R.', 'BPP.RY', 'BBRRYY'];
const ROWS = [TOP, MIDDLE, FLOOR];
const FIELD = ROWS.join('\n');
const each = (change) => ROWS.map(change).join('\n');

test.each(
  Object.entries({
    'a time and a name first': `[21:07] mika: ${FIELD}`,
    'a time and a name on each row': each((row) => `21:07 <mika> ${row}`),
    'a name and a time above': `mika_7\n20:00\n${FIELD}`,
    'Japanese with no space': `これどう${FIELD}かな？`,
    'a mark after the floor': `${FIELD} (pinned)`,
    'a question mark': `${FIELD}?`,
    'words of cell letters on both sides': `so this is ${FIELD} or not`,
    'words before spaced cells': `mine: ${each((row) => [...row].join(' '))}`,
    'a call': `auto f = parse(${each((row) => `"${row}"`)});`,
    'joined strings': `s = ${each((row) => `"${row}\\n" +`)}\n"";`,
    'a grid in code': `grid = [${each((row) => `${JSON.stringify([...row])},`)}];`,
    'a name of cell letters': `Rob\n${FIELD}`,
    'chat below': `${FIELD}\nbrb\nwwwwww\n...`,
    'a front page below': `${FIELD}\nfrom https://puyonexus.com/`,
    'a floor of minus signs': `${each((row) => `|${row.replaceAll('.', ' ')}|`)}\n+−−−−−−+`,
    'a floor of underscores': `${FIELD}\n______`,
    'spare empty rows': '......\n'.repeat(12) + FIELD
  })
)('reads a field with %s', (_, text) => {
  const { field, title = '' } = valueOf(readStudy(text));
  expect(drawn(field)).toBe(ROWS.join('/'));
  expect(title).not.toContain(TOP);
});

test('an outer row that may be a shout is pointed out, since a field’s own text must read back', () => {
  const doubtOf = (text) => readWithDoubts(text).doubts.find(({ kind }) => kind === 'mayBeChat')?.text;
  expect([`${FIELD}\nWWWWWW`, `NOOOOO\n${FIELD}`, `SNOOPY\n${FIELD}`].map(doubtOf)).toEqual([
    'WWWWWW',
    'NOOOOO',
    'SNOOPY'
  ]);
  expect([`${FIELD.toLowerCase()}\ngroggy`, '.rgb../rrgbbo'].map(doubtOf)).toEqual(['groggy', undefined]);
  expect([FIELD, `${FIELD}\nOOOOOO`, 'RW....\nWWWWWW'].map(doubtOf)).toEqual([
    undefined,
    undefined,
    undefined
  ]);
});

test('a name is no row above full rows either', () => {
  expect(drawn(valueOf(readStudy('Rob\nPPYYBB\nBBRRYY')).field)).toBe('PPYYBB/BBRRYY');
});

test.each([
  [`${TOP}\n${MIDDLE}\nBAARY.`, 'unknownCell', { row: 3, column: 2, text: 'A' }],
  [`${TOP}\n${MIDDLE}\nBBRUYY ok?`, 'unknownCell', { row: 3, column: 4, text: 'U' }],
  [`ZZZZZZ\n${FLOOR}`, 'unknownCell', { row: 1, column: 1, text: 'Z' }],
  ['|P     |\n|XXZ   |', 'unknownCell', { row: 2, column: 1, text: 'X' }],
  [`look: .P..R\n${FLOOR}`, 'rowLength', { row: 1, length: 5 }],
  [`${FIELD} Y`, 'rowLength', { row: 3, length: 7 }],
  [`BRB\n${FLOOR}`, 'unclearLine', { text: 'BRB' }],
  [`${FIELD}\n\nGGYY..`, 'unclearLine', { text: 'GGYY..' }],
  [`GGYY..\n\n${FIELD}`, 'unclearLine', { text: 'GGYY..' }],
  [`ROB\n${FLOOR}`, 'unclearLine', { text: 'ROB' }],
  [`${FIELD.toLowerCase()}\nwwwwww`, 'unclearLine', { text: 'wwwwww' }],
  [`${FIELD.toLowerCase()}\nboring`, 'unclearLine', { text: 'boring' }],
  [`${FIELD}\nＷＷＷＷＷＷ`, 'unclearLine', { text: 'ＷＷＷＷＷＷ' }],
  [`[21:07] mika: ${FIELD}\nWWWWWW`, 'unclearLine', { text: 'WWWWWW' }],
  [`NOOOOO\n${FIELD} (edited)`, 'unclearLine', { text: 'NOOOOO' }],
  [`${FIELD}\nRG BB YR`, 'unclearLine', { text: 'RG BB YR' }],
  [`${FIELD}\nRG BB YR\nBG RB YY`, 'unclearLine', { text: 'RG BB YR' }],
  [`RG BB YR\nGG RB YY\n${FIELD}`, 'unclearLine', { text: 'GG RB YY' }],
  [`RG BB YR GG RB YY\n${FIELD}`, 'unclearLine', { text: 'RG BB YR GG RB YY' }],
  [`${FIELD}\nmaybe BBRRYP instead`, 'unclearLine', { text: 'maybe BBRRYP instead' }],
  [`${FIELD}\nhmm ......`, 'unclearLine', { text: 'hmm ......' }],
  [`look: PP\nBPPR\n${FLOOR}`, 'unclearLine', { text: 'look: PP' }],
  [`${FIELD}\n... Rob`, 'unclearLine', { text: '... Rob' }],
  ['🟣⬛⬛⬛⬛⬛\n🟣⚪⚪⬛⬛⬛ I', 'unclearLine', { text: '🟣⚪⚪⬛⬛⬛ I' }],
  ['⚪⬛⬛⬛⬛⬛\n⚪⚪⬛⬛⬛⬛ お yes', 'unclearLine', { text: '⚪⚪⬛⬛⬛⬛ お yes' }],
  [`${TOP}\n${MIDDLE}\nBBRR (edited)`, 'unclearLine', { text: 'BBRR (edited)' }],
  [`GROGGY 10:32\n${FIELD}`, 'unclearLine', { text: 'GROGGY 10:32' }],
  [`<GROGGY> ${FIELD}`, 'unclearLine', { text: `<GROGGY> ${TOP}` }],
  [`${FIELD}\nおおおおおお`, 'unclearLine', { text: 'おおおおおお' }],
  [`mine${FIELD}`, 'unclearLine', { text: `mine${TOP}` }],
  [`${TOP}\nwait a moment\n${FLOOR}`, 'unclearLine', { text: 'wait a moment' }],
  ['g.gobg origoy', 'unclearLine', { text: 'origoy' }],
  ['oi o  \nrbogoo', 'unclearLine', { text: 'oi o' }],
  ['see https://puyop.com/s/ for it', 'noBoardInUrl'],
  [each((row) => `${row}   ${row}`), 'sideBySide'],
  ['|P     |  |      |\n|PP    |  |Y     |', 'sideBySide']
])('refuses %j with its cause', (text, code, details) => {
  const { error } = readStudy(text);
  expect([error?.code, error?.details]).toEqual([code, details]);
});

test.each([
  ['.g..../.rg.../.rgb../rrgbbo'],
  ['oooooo\nrrgbyy'],
  ['r....g\nbboobg'],
  ['g..ygr\nghphis'],
  ['bpg..o sggsyr'],
  ['... .g.\nb.o ry.'],
  ['G.....\nRbrryo'],
  ['G.....\nGr.oiy'],
  ['o.....\nYoGGB.'],
  ['  ob\nbooobg', '..ob../booobg'],
  ['  r  s\n wgrrb\npwwrrp', '..r..s/.wgrrb/pwwrrp'],
  ['  GGPY/  RBGB/YBGGRP', '..GGPY/..RBGB/YBGGRP'],
  ['[" GBORB","OBYGBP"]', '.GBORB/OBYGBP']
])('reads every row of %j', (text, cells = text) => {
  expect(drawn(valueOf(readStudy(text)).field)).toBe(
    cells
      .toUpperCase()
      .match(/[.A-Z]/g)
      .join('')
      .match(/.{6}/g)
      .join('/')
  );
});

test('a field of colours and ojama reads back in any letter case, however its rows are parted', () => {
  const lower = (row) => row.toLowerCase();
  const inThrees = (rows) => rows.map((row) => `${row.slice(0, 3)} ${row.slice(3)}`).join('\n');
  fc.assert(
    fc.property(
      settledField([...'RGBYPO']).filter(drawn),
      fc.constantFrom(
        lower,
        (row) => row,
        (row) => row.replaceAll('O', 'o')
      ),
      fc.constantFrom(
        ...['\n', '/', ' ', '\n\n'].map((gap) => (rows) => rows.join(gap)),
        inThrees,
        JSON.stringify
      ),
      (field, spell, part) => {
        const text = part(drawn(field).split('/').map(spell));
        expect(drawn(valueOf(readStudy(text)).field)).toBe(drawn(field));
      }
    ),
    { numRuns: 300 }
  );
});

test('a field in small letters with rare cells, some of whose rows could be words, is read whole or refused', () => {
  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const row = fc.oneof(
    fc.stringMatching(/^[rgbyp][.rgbyoosiinhw]{5}$/),
    fc.constantFrom('origoy', 'osirb.', 'bishyh', 'sownis', 'boring')
  );
  const parted = fc.constantFrom(
    ...[' ', '\n', ' | ', '/'].map((gap) => (rows) => rows.join(gap)),
    (rows) => capital(rows.join(' ')),
    (rows) => rows.map(capital).join('\n'),
    (rows) => `look at this ${rows.join(' ')} thanks`,
    (rows) => `look: ${rows.join('/')} thanks`,
    (rows) => `My chain\n${rows.join(' ')}`
  );
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 4 }), parted, (rows, part) => {
      const read = readStudy(part(rows));
      if (read.ok) expect(drawn(read.value.field)).toBe(rows.join('/').toUpperCase());
    }),
    { numRuns: 500 }
  );
});

const WORDS =
  'gg,Rob,bobby,sorry.,boring,wwwwww,ok,GTR,no,oh...,lol,try this,12:05,100,草,どうかな,👍,p2,why?';
const word = fc.constantFrom(...WORDS.split(','));
const sentence = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
const chat = fc.array(sentence, { maxLength: 2 });
const WRAPPERS = [
  (rows) => rows.join('\n'),
  (rows, said) => `${said}: ${rows.join('\n')}`,
  (rows, said) => `${rows.join('\n')} ${said}`,
  (rows, said) => `${said} ${rows.join('/')}`,
  (rows, said) => rows.map((row) => `[09:41] <${said}> ${row}`).join('\n'),
  (rows) => `load(${rows.map((row) => `"${row}"`).join('\n     ')});`,
  (rows) => `let rows = [${rows.map((row) => `'${row}'`).join(',\n  ')}];`,
  (rows) => `\`\`\`\n${rows.join('\n')}\n\`\`\``
];

test('a field in chat or code is read whole or refused, and most are read', () => {
  const tally = { all: 0, read: 0 };
  fc.assert(
    fc.property(
      settledField([...'RGBYPO']).filter(drawn),
      fc.constantFrom(boardText, emojiText, (field) => boardText(field).toLowerCase()),
      fc.constantFrom(...WRAPPERS),
      fc.tuple(chat, sentence, chat),
      (field, write, wrap, [above, said, below]) => {
        const result = readStudy([...above, wrap(write(field).split('\n'), said), ...below].join('\n'));
        tally.all++;
        if (!result.ok) return;
        tally.read++;
        expect(drawn(result.value.field)).toBe(drawn(field));
      }
    ),
    { numRuns: 2000 }
  );
  expect(tally.read / tally.all).toBeGreaterThan(0.7);
});
