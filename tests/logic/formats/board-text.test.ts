import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emojiText } from '../../../src/lib/formats/emoji-text.ts';
import { boardText } from '../../../src/lib/formats/board-text.ts';
import { linkTableCsv } from '../../../src/lib/formats/link-table.ts';
import { mainLine, readStudy, resolveChain } from '../../../src/lib/index.ts';
import { anyField, at, board, drawn, settledField, valueOf } from '../../support/boards.ts';

const ROWS = ['.B..Y.', 'RBO.YP', 'RRGGBP'];
const swap = (table) => ROWS.map((row) => [...row].map((cell) => table['.RGBYPO'.indexOf(cell)]));
const each = (change, end = '\n') => ROWS.map(change).join(end);
const blank = (row) => row.replaceAll('.', ' ');
const cells = (row, separator) => [...row].map((cell) => cell.replace('.', '')).join(separator);
const lines = (rows, separator = '') => rows.map((row) => row.join(separator)).join('\n');

test.each(
  Object.entries({
    'old Mac line ends': ROWS.join('\r'),
    'a spreadsheet with unused rows': each((row) => cells(row, ',')) + '\n,,,,,\n,,,,,\n',
    'escaped line ends': `"${ROWS.join('\\n')}"`,
    'rows between spaces': ROWS.join(' '),
    'slashes in a sentence': `try this: ${ROWS.join('/')} please`,
    'a JSON list': JSON.stringify(ROWS),
    'an indented JSON list': JSON.stringify(ROWS, null, 2),
    'a JSON grid': JSON.stringify(ROWS.map((row) => [...row])),
    'mail quoting': each((row) => `> > ${row}`),
    'quoted blanks': each((row) => `> ${blank(row).trimEnd()}`),
    'a fence with a language': '```text\n' + each(blank) + '\n```',
    'inline code': each((row) => `\`${row}\``),
    'smart quotes': each((row) => `“${row}”`),
    bullets: each((row) => `- ${row}`),
    'a tab indent': each((row) => `\t${row}`),
    'a first letter in capitals': each((row) => row[0] + row.slice(1).toLowerCase()),
    'a word of cell letters above': `Spring\n${ROWS.join('\n')}`,
    'capitals above and thanks below': `NEW GTR\n${ROWS.join('\n')}\nthanks!`,
    'a comment and a Japanese title': `# 3 chain\n階段積み\n${ROWS.join('\n')}`,
    'another URL beside it': `from https://example.org/a\n${ROWS.join('\n')}`,
    'row and column numbers': `  123456\n${each((row, index) => `${3 - index} ${row}`)}`,
    'remarks after rows': each((row, index) => (index ? row : `${row}  <- here`)),
    'a box': `┌──────┐\n${each((row) => `│${blank(row)}│`)}\n└──────┘`,
    'a wall of hashes': `${each((row) => `#${blank(row)}#`)}\n########`,
    'a Markdown table': `|1|2|3|4|5|6|\n|-|-|-|-|-|-|\n${each((row) => `| ${cells(row, ' | ')} |`)}`,
    semicolons: each((row) => cells(row, ';')),
    'quoted CSV': each((row) => `"${cells(row, '","')}"`),
    'spaced cells with blanks': each((row) => [...blank(row)].join(' ').trimEnd()),
    dashes: each((row) => row.replaceAll('.', '-')),
    zeros: each((row) => row.replaceAll('.', '0')),
    'no-break spaces': each((row) => row.replaceAll('.', '\u00a0')),
    'kanji with wide spaces': lines(swap([...'\u3000赤緑青黄紫邪'])),
    'squares on white': lines(swap([...'⬜🟥🟩🟦🟨🟪⚪'])),
    'emoji with selectors': lines(swap(['⬛\ufe0f', '❤\ufe0f', ...'💚💙💛💜', '⚪\ufe0f']), ' '),
    'framed emoji with blanks': swap(['  ', ...'🔴🟢🔵🟡🟣⚪'])
      .map((row, index) => ` ${3 - index}│${row.join('')}│`)
      .join('\n'),
    shortcodes: lines(
      swap(
        [
          'black_large_square',
          'red_circle',
          'green_circle',
          'large_blue_circle',
          'yellow_circle',
          'purple_circle',
          'white_circle'
        ].map((name) => `:${name}:`)
      )
    ),
    'colour names': lines(swap(['', 'red', 'Green', 'blue', 'yellow', 'purple', 'ojama']), '\t')
  })
)('reads %s', (_, text) => {
  expect(drawn(valueOf(readStudy(text)).field)).toBe(ROWS.join('/'));
});

test('reads an ellipsis as the three dots that it replaced, and keeps a title', () => {
  expect(valueOf(readStudy('Tail:\nB…YY\nBGGGYR'))).toMatchObject({
    title: 'Tail',
    field: board('B...YY/BGGGYR')
  });
});

test('reads pon2 text with its steps', () => {
  const study = valueOf(
    readStudy('2連鎖するべし\n======\n[通]\n......\n..bbb.\n------\nyb|23\n(0,1,0,0,0,0)\nrr|')
  );
  expect([study.title, study.queue, mainLine(study)]).toEqual([
    '2連鎖するべし',
    ['YB', { ojama: [0, 1, 0, 0, 0, 0] }, 'RR'],
    [at('2r')]
  ]);
});

test.each([
  ['B.....\nBYY.R\nBYGGRR', 'rowLength', { row: 2, length: 5 }],
  ['BBYYRR\nYYBBR\nBBYYRR', 'rowLength', { row: 2, length: 5 }],
  ['BB..\nYYBB..', 'rowLength', { row: 1, length: 4 }],
  ['BBYYRRG', 'rowLength', { row: 1, length: 7 }],
  ['BBYY..\nYYBQRR', 'unknownCell', { row: 2, column: 4, text: 'Q' }],
  ['BXXXY.\nYYBBRR', 'unknownCell', { row: 1, column: 2, text: 'X' }],
  ['B0..Y.\nYYBBRR', 'unknownCell', { row: 1, column: 2, text: '0' }],
  ['🟠🔴⬛⬛⬛⬛\n🔴🔴🔵🔵⬛⬛', 'unknownCell', { row: 1, column: 1, text: '🟠' }],
  ['B.....\nBB....\n\nY.....\nYY....', 'severalBoards'],
  ['000000\n112200', 'bareDigits'],
  ['1 1 2 2 3 3', 'bareDigits'],
  ['what a chain that was', 'noField'],
  ['x'.repeat(1_000_001), 'tooLarge', { megabytes: 1 }]
])('refuses bad text and says where (%#)', (text, code, details) => {
  const { error } = readStudy(text);
  expect([error?.code, error?.details]).toEqual([code, details]);
});

test('board text and emoji read back the same', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyField(), settledField([...'RGNHSIW'], 3)),
      fc.constantFrom(boardText, emojiText),
      (field, write) => {
        expect(valueOf(readStudy(write(field))).field).toEqual(field);
      }
    )
  );
});

test('the link table has every term and the running totals', () => {
  const [, first, second] = linkTableCsv(resolveChain(board('B...../RRRR../BBBO..'))).split('\r\n');
  expect([first, second]).toEqual(['1,4,1,40,0,0,0,1,40,0,40,0,0,40', '2,4,1,40,8,0,0,8,320,0,360,5,5,10']);
});
