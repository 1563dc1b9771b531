import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEVER_CHARACTERS } from '../../../src/lib/engine/scoring/characters.ts';
import { CELLS } from '../../../src/lib/engine/field.ts';
import { scatteredRandom } from '../../../src/lib/engine/random.ts';
import { charactersBySending, rescored, withGame } from '../../../src/lib/engine/scoring/rule-sets.ts';
import { DEFAULT_RULES, rulesOfSet } from '../../../src/lib/engine/rules.ts';
import { CHARACTERS } from '../../../src/lib/formats/own/v2/codes.ts';
import { numberOfEntry, tableEntries } from '../../../src/lib/formats/table-text.ts';
import { mainChain, readStudy, resolveChain, solve, writeUrl } from '../../../src/lib/index.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { makeChapter, puzzleOf } from '../../../src/lib/study/study.ts';
import { takeBack } from '../../../src/lib/training/puzzles/built-chains.ts';
import { puzzleId, puzzleOfId } from '../../../src/lib/training/puzzles/puzzle-id.ts';
import { LONG_IN_TWOS, anyField, anyRuleSet, board, valueOf } from '../../support/boards.ts';
import { flatStudy, restoreStudy, storeStudy } from '../../support/flat.ts';

const fever = (character, mode = 'normal') => ({ game: 'fever', character, mode });
const custom = (tables) => ({ game: 'custom', chain: [0], colour: [0], link: [0], ...tables });
const scores = (field, rules) => resolveChain(field, rules).links.map(({ score }) => score);

test.each([
  [{ game: 'tsu' }, [40, 320, 640, 1280, 2560]],
  [{ game: 'puyo1' }, [40, 320, 640, 1280, 2560]],
  [fever('Amitie'), [40, 320, 680, 880, 1360]],
  [fever('Arle', 'fever'), [40, 240, 440, 560, 760]],
  [custom({ chain: [2, 5] }), [80, 200, 200, 200, 200]]
])('five fours under %o', (scoring, expected) => {
  expect(scores(EXAMPLES.stairs, { scoring })).toEqual(expected);
});

test('Puyo 1 doubles its chain bonus up to 999', () => {
  const { links } = resolveChain(EXAMPLES.long, { scoring: { game: 'puyo1' } });
  expect(links.slice(5, 10).map(({ chainBonus }) => chainBonus)).toEqual([128, 256, 512, 999, 999]);
});

test.each([
  [2, 'RRR...', 2],
  [3, 'RRRR..', 2],
  [5, 'RRRRR.', 2],
  [6, 'RRRRRR', 3]
])('with pop size %i, %s earns a link bonus of %i, and one too few stays', (popSize, row, bonus) => {
  expect(resolveChain(board(row), { popSize }).links[0].linkBonus).toBe(bonus);
  const short = board('R'.repeat(popSize - 1).padEnd(6, '.'));
  expect(scores(short, { popSize })).toEqual([]);
  expect(mainChain(short, { popSize }).trigger).toMatchObject({ colour: 'R', count: 1 });
});

test('Fever has its own rate and margin time, and neither it nor Puyo 1 pays an all clear', () => {
  const rate = (scoring, matchSeconds) => resolveChain(board('RRRR..'), { scoring, matchSeconds }).rate;
  expect([null, 191, 192, 300, 999].map((seconds) => rate(fever('Sig'), seconds))).toEqual([
    120, 120, 90, 11, 1
  ]);
  expect(rate({ game: 'puyo1' }, 999)).toBe(70);
  for (const scoring of [fever('Sig'), { game: 'puyo1' }])
    expect(
      resolveChain(board('RRRR..'), { scoring, allClearHeld: true, allClearPaid: 'atOnce' })
    ).toMatchObject({
      score: 40,
      allClear: true,
      allClearHeld: false
    });
});

test('choosing a game sets its rate, and custom tables start from the set in use', () => {
  const inFever = withGame({ ...DEFAULT_RULES, rate: 30, allClearHeld: true }, 'fever');
  expect(inFever).toMatchObject({ rate: 120, allClearHeld: false });
  expect(scores(EXAMPLES.long, withGame(inFever, 'custom'))).toEqual(scores(EXAMPLES.long, inFever));
  expect(withGame(inFever, 'tsu')).toEqual(DEFAULT_RULES);
});

test('characters are ranked by what they send', () => {
  const ranked = charactersBySending(resolveChain(EXAMPLES.stairs), 'normal');
  const sent = [...FEVER_CHARACTERS.keys()].map(
    (name) => resolveChain(EXAMPLES.stairs, { scoring: fever(name) }).ojama
  );
  expect(ranked.map(({ chain }) => chain.ojama)).toEqual(sent.toSorted((a, b) => b - a));
  expect(new Set(sent).size).toBeGreaterThan(3);
});

test.each([
  [{ scoring: fever('Nobody') }, /Nobody/],
  [{ scoring: fever('Arle', 'hot') }, /hot/],
  [{ scoring: { game: 'sun' } }, /sun/],
  [{ scoring: custom({ chain: [] }) }, /chain table is empty/],
  [{ scoring: custom({ link: [0, -2] }) }, /Entry 2 of the link table/],
  [{ scoring: custom({ chain: [0, 8, 1.5] }) }, /Entry 3 of the chain table/],
  [{ scoring: custom({ colour: [0, 1, 2, 3, 4, 5] }) }, /Entry 6 of the colour table/],
  [{ popSize: 1 }, /pop size/],
  [{ popSize: 7 }, /pop size/]
])('%o is a RangeError that names the fault', (rules, message) => {
  for (const call of [resolveChain, mainChain]) {
    expect(() => call(board(''), rules)).toThrow(RangeError);
    expect(() => call(board(''), rules)).toThrow(message);
  }
});

test.each(['0 8 16', '0,8,16', ' 0, 8, 16,\n', '[0, 8, 16];', '０、８、１６', '0\t8\r\n16', '0　8　16'])(
  'the table %j is read as typed',
  (text) => expect(tableEntries(text).map(numberOfEntry)).toEqual([0, 8, 16])
);

test('a table’s doubtful entries are never taken for other numbers', () => {
  expect(tableEntries('512 1,024').map(numberOfEntry)).toEqual([512, 1024]);
  expect(tableEntries('0,,8,0x10,−3').map(numberOfEntry)).toEqual([0, NaN, 8, NaN, -3]);
  expect(tableEntries(' ')).toEqual([]);
});

test('every rule set survives a URL, storage and becoming a puzzle', () => {
  expect(CHARACTERS).toEqual([...FEVER_CHARACTERS.keys()]);
  fc.assert(
    fc.property(anyRuleSet, (set) => {
      const study = flatStudy({ rules: { ...DEFAULT_RULES, ...set } });
      expect(valueOf(readStudy(valueOf(writeUrl(study, 'https://example.org/')))).rules).toEqual(study.rules);
      expect(valueOf(restoreStudy(storeStudy(study))).rules).toEqual(study.rules);
      expect(puzzleOf(makeChapter(study)).rules).toMatchObject(set);
    })
  );
});

test('a full field under a game’s own rules still takes at most 90 characters', () => {
  fc.assert(
    fc.property(anyField(CELLS.slice(1, 7)), (field) => {
      const rules = { ...withGame(DEFAULT_RULES, 'fever'), popSize: 2 };
      const url = writeUrl(flatStudy({ field, rules, view: { node: 0, step: 39, seconds: 0 } }), '');
      expect(valueOf(url).length - 1).toBeLessThanOrEqual(90);
    })
  );
});

test('rules from before rule sets are still written, as Tsu', () => {
  const rules = { rate: 90, matchSeconds: null, allClearHeld: false, allClearPaid: 'nextChain', carried: 0 };
  const url = valueOf(writeUrl({ ...flatStudy(), rules }, 'https://example.org/'));
  expect(valueOf(readStudy(url)).rules).toEqual({ ...DEFAULT_RULES, rate: 90 });
});

test('a pop size of 2 goes far past 19 links, where Tsu’s bonus goes on rising and a character’s stays', () => {
  const { links, field } = resolveChain(LONG_IN_TWOS, { popSize: 2 });
  expect(links).toHaveLength(33);
  expect(field).toEqual(board(''));
  expect(links.at(-1).chainBonus).toBe(32 * 30);
  expect(resolveChain(LONG_IN_TWOS, { popSize: 2, scoring: fever('Arle') }).links.at(-1).chainBonus).toBe(
    699
  );
});

test('the solver takes any scoring, and refuses another pop size', async () => {
  const puzzle = { field: board('RR....'), queue: ['RR'], goal: { kind: 'clear', colour: 'all' } };
  expect(await solve({ ...puzzle, rules: { scoring: fever('Sig'), popSize: 4 } })).toEqual(
    await solve(puzzle)
  );
  await expect(solve({ ...puzzle, rules: { popSize: 2 } })).rejects.toMatchObject({ code: 'popSize' });
});

test('a puzzle’s id carries its rule set, and one that this release lacks is not set', () => {
  const parts = { field: board('RR....'), queue: ['RG'], goal: { kind: 'clear', colour: 'all' } };
  fc.assert(
    fc.property(anyRuleSet, ({ popSize, scoring }) => {
      const puzzle = makeChapter({ ...parts, rules: rulesOfSet(popSize, scoring) });
      expect(puzzleOfId(puzzleId(puzzle))).toEqual(puzzle);
    })
  );
  expect(puzzleId(makeChapter({ ...parts, rules: { ...DEFAULT_RULES, rate: 30 } }))).toBe(
    'RR....|RG|clear all'
  );
  for (const words of ['4 tsu', '7 tsu', '4 sun', '4 fever normal Nobody', '4 custom 1 2', '4 custom 1 x 2'])
    expect(puzzleOfId(`RR....|RG|clear all|${words}`)).toBeUndefined();
});

test.each([
  [2, 'GB..../RR....'],
  [3, 'G...../RG..../RRG...'],
  [6, 'RR..../RR..../RR....']
])('pairs taken back under a pop size of %i leave a field that does not pop', (popSize, rows) => {
  const rules = { ...DEFAULT_RULES, popSize };
  const offers = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(
    (seed) => takeBack(board(rows), 1, scatteredRandom(seed), rules) ?? []
  );
  expect(offers).not.toEqual([]);
  for (const { field } of offers) expect(resolveChain(field, rules).links).toEqual([]);
});

test('custom tables are compared at the rate in use', () => {
  const rules = withGame(withGame(DEFAULT_RULES, 'fever'), 'custom');
  const chain = resolveChain(board('R...../RGB.../RRGB../GGBB..'), rules);
  expect(rescored(chain, rules.scoring)).toMatchObject({ rate: 120, ojama: chain.ojama });
});
