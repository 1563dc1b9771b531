import { expect, test } from 'vitest';
import { gridOf } from '../../../src/lib/engine/grid.ts';
import { scatteredRandom } from '../../../src/lib/engine/random.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { NAMED_SIZES, sizeOf, withSize } from '../../../src/lib/engine/size.ts';
import { emojiText } from '../../../src/lib/formats/emoji-text.ts';
import { boardText } from '../../../src/lib/formats/board-text.ts';
import { writeIshikawa } from '../../../src/lib/formats/foreign/ishikawa.ts';
import { writeNexus } from '../../../src/lib/formats/foreign/nexus.ts';
import { writePuyop } from '../../../src/lib/formats/foreign/puyop.ts';
import { readStudy, sizeThatReads } from '../../../src/lib/formats/read-study.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { valueOf } from '../../support/boards.ts';
import { EVERY_SIZE, scatteredField } from '../../support/sizes.ts';

const { mini, mega } = NAMED_SIZES;
const sized = (columns, rows, hidden = 1) => ({ columns, rows, hidden });
const studyAt = (size, field = gridOf({ size }).empty) =>
  newStudy([makeChapter({ rules: withSize(DEFAULT_RULES, size), field })]);

function boardIn(text, size) {
  const [{ rules, sides }] = valueOf(readStudy(text, size)).study.chapters;
  return [sizeOf(rules), gridOf(rules).rowsOfField(sides[0].field).join('/')];
}

test('a field of every size survives a Puyo Nexus URL, and text that is pasted at its size', () => {
  for (const [seed, size] of EVERY_SIZE.entries()) {
    const grid = gridOf({ size });
    const field = scatteredField(size, scatteredRandom(seed));
    const board = [size, grid.rowsOfField(field).join('/')];
    const { url, losses } = writeNexus(studyAt(size, field));
    expect([boardIn(url), losses]).toEqual([board, []]);
    expect(boardIn((seed % 3 ? boardText : emojiText)(field, grid), size)).toEqual(board);
  }
});

const SITE = 'https://puyonexus.com/chainsim/';
test.each([
  [`${SITE}?w=3&h=6&chain=4567`, mega],
  [`${SITE}?chain=4567&hr=2&amp;w=3`, sized(3, 12, 2)],
  [`${SITE}?w=3&h=27&hr=3&chain=4567`, sized(3, 12)],
  [`${SITE}??(3,6)4567`, mega],
  [`(see ${SITE}??(3,26,2)4567).`, sized(3, 26, 2)],
  [`${SITE}??%283%2C6%294567`, mega],
  [`${SITE}chainimage.php?w=3&h=7&hr=2&chain=4567`, sized(3, 7, 2)],
  [`http://www.puyonexus.net/chainsim/chainimage.php?chain=(3,7,2)4567`, sized(3, 7, 2)],
  [`${SITE}chainimage.php/(3,6)4567.png`, mega],
  ['<puyochain w="3" h=6 hr=2>\n004\n567\n</puyochain>', sized(3, 6, 2)],
  ['<PuyoChain W="3" H = 6 HR=2>4567</PuyoChain>', sized(3, 6, 2)],
  [`${SITE}??%283,6%294567`, mega],
  ['[puyochain](3,6)4567[/puyochain]', mega]
])('%s has its size', (text, size) => expect(boardIn(text)).toEqual([size, '..R/BYG']));

test.each([writePuyop, writeIshikawa])('a site that has only 6 × 12 is given no other size: %#', (write) =>
  expect(() => write(studyAt(mini))).toThrow(RangeError)
);

test.each([
  ['R........G\nRRGGBBYYPP', mini, 'R........G/RRGGBBYYPP'],
  ['Mini chain\n```\nr........g\nrrggbbyypp\n```', mini, 'R........G/RRGGBBYYPP'],
  ['R . .\nR G B', mega, 'R../RGB'],
  ['|R......|\n|RGBYPOR|', sized(7, 12), 'R....../RGBYPOR'],
  ['R../'.repeat(7) + 'RGB', sized(3, 12), 'R../'.repeat(7) + 'RGB'],
  ['R.....\n'.repeat(14), sized(6, 14), 'R...../'.repeat(13) + 'R.....'],
  ['R...\n'.repeat(28), sized(4, 26, 2), 'R.../'.repeat(27) + 'R...']
])('rows that agree are refused at 6 × 12 and offered at their own size: %#', (text, size, rows) => {
  expect(readStudy(text).ok).toBe(false);
  expect(sizeThatReads(text)).toEqual(size);
  expect(boardIn(text, size)).toEqual([size, rows]);
});

test.each([
  'R........G\nRRGGBBYYP',
  'xxxxxxxxRG\nRRGGBBYYPP',
  'a player with a long name: R........G\nRRGGBBYYPP',
  'RG.... RG....\nRGBYPO RGBYPO',
  'R..\nRGB\n\nR..\nRGB',
  'boy\nRG.\nRGB',
  'Sorry',
  'R.\nRG',
  'R................\nRRGGBBYYPPRRGGBBY',
  'R...\n'.repeat(29)
])('no size is offered for %j', (text) => expect(sizeThatReads(text)).toBeUndefined());

test.each([
  ['R........G\nRRGGBBYYP\nRRGGBBYYPP', 'rowLength', { row: 2, length: 9, columns: 10 }],
  ['R....x...G\nRRGGBBYYPP', 'unknownCell', { row: 1, column: 6, text: 'x' }],
  ['R.........\n'.repeat(20), 'tooManyRows', { rows: 20, limit: 19 }],
  [`${SITE}?w=3&h=6&chain=${'4'.repeat(22)}`, 'tooManyRows', { rows: 8, limit: 7 }],
  [`${SITE}?w=7.5&chain=4`, 'urlPart', { part: 'field' }]
])('a 10 × 18 study refuses %j', (text, code, details) =>
  expect(readStudy(text, mini).error).toMatchObject({ code, details })
);

test('six-wide text is a 6 × 12 field wherever it is pasted', () =>
  expect(boardIn('RG....\nRGBYPO', mini)).toEqual([NAMED_SIZES.standard, 'RG..../RGBYPO']));

test.each([
  ['RGB\nRG', mega, { row: 2, length: 2, columns: 3 }],
  ['R........G\nRRGGBBYYP', mini, { row: 2, length: 9, columns: 10 }],
  ['R.......G\nRRGGBBYYP', mini, { row: 1, length: 9, columns: 10 }],
  ['R....\nRRGGBB\nRRGGBB', mini, { row: 1, length: 5 }]
])('a row of the wrong length is told the width that it lacks: %#', (text, size, details) => {
  const { error } = readStudy(text, size);
  expect([error.code, error.details]).toEqual(['rowLength', details]);
});
