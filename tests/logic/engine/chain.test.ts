import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clearedCells } from '../../../src/lib/engine/chain.ts';
import { mainChain, rateAt, resolveChain } from '../../../src/lib/index.ts';
import { CELLS, indexAt } from '../../../src/lib/engine/field.ts';
import { settle } from '../../../src/lib/engine/gravity.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { traySymbols } from '../../../src/lib/engine/scoring/ojama.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { chainBonus, colourBonus, groupBonus, multiplierOf } from '../../../src/lib/engine/scoring/score.ts';
import { tablesOf } from '../../../src/lib/engine/scoring/scoring.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { anyField, anyRules, board, columns, drawn } from '../../support/boards.ts';

const chainOf = (text, rules) => resolveChain(board(text), rules);

describe('score', () => {
  test('the tables', () => {
    const tsu = tablesOf({ game: 'tsu' });
    expect([1, 2, 3, 4, 5, 6, 7, 19].map((link) => chainBonus(link, tsu))).toEqual([
      0, 8, 16, 32, 64, 96, 128, 512
    ]);
    expect([1, 2, 3, 4, 5].map((colours) => colourBonus(colours, tsu))).toEqual([0, 3, 6, 12, 24]);
    expect([4, 5, 6, 7, 8, 9, 10, 11, 30].map((size) => groupBonus(size, tsu, 4))).toEqual([
      0, 2, 3, 4, 5, 6, 7, 10, 10
    ]);
    expect([0, 1, 999, 1000].map(multiplierOf)).toEqual([1, 1, 999, 999]);
  });

  test('every term of a link', () => {
    expect(chainOf('PPP.../PPYYYY/OOOOON').links[0]).toMatchObject({
      popped: 9,
      base: 140,
      chainBonus: 0,
      colourBonus: 3,
      linkBonus: 2,
      multiplier: 5,
      score: 700,
      ojama: 10
    });
  });

  test('the remainder is carried from link to link', () => {
    const { links, score, remainder } = resolveChain(EXAMPLES.stairs);
    expect(links.map((link) => link.ojama)).toEqual([0, 5, 9, 18, 37]);
    expect([score, remainder]).toEqual([4840, 10]);
    expect(chainOf('PP..../PP...G', { carried: 30 }).ojama).toBe(1);
  });

  test('an all clear is held, or paid at once, and a held one is paid with link 1', () => {
    expect(chainOf('PP..../PP....')).toMatchObject({ score: 40, allClear: true, allClearHeld: true });
    expect(chainOf('PP..../PP....', { allClearPaid: 'atOnce' })).toMatchObject({
      score: 2140,
      ojama: 30,
      allClearHeld: false
    });
    expect(chainOf('PP..../PP...G', { allClearHeld: true })).toMatchObject({
      score: 2140,
      ojama: 30,
      allClearHeld: false
    });
    const { links } = chainOf('.G..../.RG.../.RG.../RRG...', { allClearHeld: true });
    expect(links.map((link) => link.allClearBonus)).toEqual([2100, 0]);
    expect(chainOf('P.....', { allClearHeld: true })).toMatchObject({ score: 0, allClearHeld: true });
    expect(chainOf('')).toMatchObject({ allClear: false });
  });

  test('margin time changes the rate on the second', () => {
    const bands = {
      96: 52,
      112: 34,
      128: 25,
      144: 16,
      160: 12,
      176: 8,
      192: 6,
      208: 4,
      224: 3,
      240: 2,
      256: 1
    };
    let before = 70;
    for (const [second, rate] of Object.entries(bands)) {
      expect([rateAt(second - 0.01), rateAt(Number(second))]).toEqual([before, rate]);
      before = rate;
    }
    expect(chainOf('PP..../PP....', { matchSeconds: 130 }).ojama).toBe(1);
    expect(() => chainOf('', { rate: 0 })).toThrow(RangeError);
  });

  test('tray symbols', () => expect(traySymbols(1305)).toEqual([720, 360, 180, 30, 6, 6, 1, 1, 1]));
});

describe('cells', () => {
  test.each([
    ['ojama is cleared', 'GG..../GGOO..', '...O..', 40],
    ['a point puyo adds 50', 'GG..../GGN...', '', 90],
    ['one neighbour cracks hard ojama', 'GG..../GGH...', '..O...', 50],
    ['two neighbours clear it', 'GG..../GH..../GI....', '.I....', 100],
    ['iron only falls', 'I...../GG..../GG....', 'I.....', 40],
    ['a wall holds up what lies on it', 'B...../W...../GG..../GG....', 'B...../W...../....../......', 40]
  ])('%s', (_, field, left, score) => {
    expect([drawn(chainOf(field).field), chainOf(field).score]).toEqual([left, score]);
  });

  test('a sun sends 3 in link 1 and 6 × (n − 1) later', () => {
    expect(chainOf('GG..../GGS...').ojama).toBe(3);
    expect(chainOf('.B..../.GB.../.GB.../GGBS..').links[1]).toMatchObject({ sunOjama: 6, ojama: 11 });
  });

  test('row 13 joins nothing and is not cleared, but falls', () => {
    expect(resolveChain(columns(['IIIIIIIIIGGGG'])).links).toEqual([]);
    expect(resolveChain(columns(['IIIIIIIIGGGGO'])).field).toEqual(columns(['IIIIIIIIO']));
  });

  test('floating puyos fall first, and that is no link', () => {
    const chain = chainOf('G...../....../.GGG..');
    expect([chain.start.falls.length, chain.links.length, chain.score]).toEqual([1, 1, 40]);
    expect(popOrder(chain).get(indexAt(1, 3))).toBe(1);
  });
});

test('a chain ends at rest, and accounts for every cell and point', () => {
  const filled = (field) => field.filter((cell) => cell !== '.').length;
  fc.assert(
    fc.property(anyField([...CELLS, ...'RRRRRRRRGGGGGGGG']), anyRules, (field, rules) => {
      const chain = resolveChain(field, rules);
      const cleared = chain.links.flatMap(clearedCells).length;
      const suns = chain.links.reduce((sum, link) => sum + link.sunOjama, 0);
      expect([findGroups(chain.field), settle(chain.field).falls]).toEqual([[], []]);
      expect(filled(chain.field) + cleared).toBe(filled(field));
      expect([...popOrder(chain).keys()].filter((index) => field[index] !== '.')).toHaveLength(cleared);
      expect((chain.ojama - suns) * chain.rate + chain.remainder).toBe(chain.score + rules.carried);
    })
  );
});

test('the examples are what their names say', () => {
  const links = Object.fromEntries(
    Object.entries(EXAMPLES).map(([name, field]) => [name, mainChain(field).chain.links])
  );
  expect(Object.values(links).map((list) => list.length)).toEqual([4, 5, 5, 8, 2, 19]);
  expect(links.twoColours[1].colours).toBe(2);
});
