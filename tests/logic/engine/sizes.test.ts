import { expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { COLOURS } from '../../../src/lib/engine/field.ts';
import { settle } from '../../../src/lib/engine/gravity.ts';
import { gridOf } from '../../../src/lib/engine/grid.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { legalPlacements } from '../../../src/lib/engine/movement.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { FIRST_CHARACTER, rescored, withGame } from '../../../src/lib/engine/scoring/rule-sets.ts';
import { chainBonus } from '../../../src/lib/engine/scoring/score.ts';
import { tablesOf } from '../../../src/lib/engine/scoring/scoring.ts';
import { NAMED_SIZES, withSize } from '../../../src/lib/engine/size.ts';
import { chainScenes, stepScenes } from '../../../src/lib/game/scenes.ts';
import * as api from '../../../src/lib/index.ts';
import { mainChain, triggersOf } from '../../../src/lib/reading/main-chain.ts';
import { readField } from '../../../src/lib/reading/read-field.ts';
import { flatStudy } from '../../support/flat.ts';
import { EVERY_SIZE, scatteredField } from '../../support/sizes.ts';

/** Tsu for colours and ojama, on a list of columns. It shares no code with the engine. */
function reference(field, { columns, rows }, popSize) {
  let stacks = Array.from({ length: columns }, (_, x) =>
    field.filter((cell, index) => index % columns === x && cell !== '.')
  );
  const around = (x, y) => [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1]
  ];
  const scores = [];
  for (;;) {
    const seen = stacks.map(() => []);
    const flood = (x, y, colour) => {
      if (y >= rows || stacks[x]?.[y] !== colour || seen[x][y]) return [];
      seen[x][y] = true;
      return [[x, y], ...around(x, y).flatMap(([a, b]) => flood(a, b, colour))];
    };
    const groups = stacks
      .flatMap((stack, x) => stack.map((cell, y) => (cell === 'O' ? [] : flood(x, y, cell))))
      .filter(({ length }) => length >= popSize);
    if (!groups.length) return { scores, stacks };
    const colours = new Set(groups.map(([[x, y]]) => stacks[x][y])).size;
    const bonus = groups.reduce(
      (sum, { length }) => sum + ([0, 2, 3, 4, 5, 6, 7][length - Math.min(popSize, 4)] ?? 10),
      ([0, 8, 16][scores.length] ?? 32 * (scores.length - 2)) + [0, 3, 6, 12, 24][colours - 1]
    );
    const popped = groups.flat();
    scores.push(10 * popped.length * Math.min(999, bonus || 1));
    const beside = popped
      .flatMap(([x, y]) => around(x, y))
      .filter(([x, y]) => y < rows && stacks[x]?.[y] === 'O');
    for (const [x, y] of [...popped, ...beside]) stacks[x][y] = '.';
    stacks = stacks.map((stack) => stack.filter((cell) => cell !== '.'));
  }
}

const fieldOf = (stacks, { columns, rows, hidden }) =>
  Array.from(
    { length: columns * (rows + hidden) },
    (_, at) => stacks[at % columns][Math.floor(at / columns)] ?? '.'
  );

test('at every size, a chain scores and ends as a plain reference says, and its scenes last as long as it does', () => {
  const random = new Random(28);
  for (const size of EVERY_SIZE) {
    const popSize = random.pick([2, 3, 4, 4, 5, 6]);
    const field = scatteredField(size, random, 'RRGGBBYYPO.');
    const chain = resolveChain(field, withSize({ ...DEFAULT_RULES, popSize }, size));
    const { scores, stacks } = reference(field, size, popSize);
    expect(chain.links.map(({ score }) => score)).toEqual(scores);
    expect(chain.field.join('')).toBe(fieldOf(stacks, size).join(''));
    expect(chainScenes(chain, 1).reduce((sum, { frames }) => sum + frames, 0)).toBe(chain.frames);
  }
});

test('at other sizes, the main chain is the best that up to three puyos in any column set off', () => {
  const random = new Random(29);
  for (const size of random.shuffled(EVERY_SIZE).slice(0, 12)) {
    const rules = withSize(DEFAULT_RULES, size);
    const { stacks } = reference(scatteredField(size, random, 'RGBY'), size, 4);
    const scores = stacks.flatMap((stack, x) =>
      COLOURS.flatMap((colour) => {
        for (let count = 1; count <= Math.min(3, size.rows - stack.length); count++) {
          const fired = fieldOf(stacks.with(x, [...stack, ...colour.repeat(count)]), size);
          const links = reference(fired, size, 4).scores;
          if (links.length) return links.reduce((sum, score) => sum + score);
        }
        return [];
      })
    );
    const field = fieldOf(stacks, size);
    const main = mainChain(field, rules);
    expect(triggersOf(field, rules)).toHaveLength(scores.length);
    expect(main.chain.score).toBe(Math.max(0, ...scores));
    const { path, roles, forms } = readField(field, main, rules);
    expect([path.length, roles.size, forms.length]).toEqual([main.chain.links.length, 0, 0]);
  }
});

test('both hidden rows fall, and neither joins a group or is cleared from beside', () => {
  const rules = { size: { columns: 3, rows: 6, hidden: 2 } };
  const field = gridOf(rules).fieldFromRows('RRO/RRO/IIG/IIG/IIG/IIG/III/III'.split('/'));
  const chain = api.resolveChain(field, rules);
  expect(chain.links).toHaveLength(1);
  expect(api.formatField(chain.field, rules)).toBe('RR./RR./II./II./IIO/IIO/III/III'.replaceAll('/', '\n'));
});

test('a fall of one row is shown and timed as one row, however narrow the field', () => {
  const rules = { size: NAMED_SIZES.mega, popSize: 3 };
  const chain = api.resolveChain(gridOf(rules).fieldFromRows(['G..', 'RRR']), rules);
  expect(chain.frames).toBe(80);
  expect(stepScenes(chain, 1)).toHaveLength(2);
});

test('past its table, Tsu’s chain bonus goes on rising, and the others stay', () => {
  const bonuses = (scoring) => [39, 40, 224].map((link) => chainBonus(link, tablesOf(scoring)));
  expect(bonuses({ game: 'tsu' })).toEqual([1152, 1184, 7072]);
  expect(bonuses({ game: 'puyo1' })).toEqual([999, 999, 999]);
  expect(bonuses(FIRST_CHARACTER)).toEqual([699, 699, 699]);
});

const MINI = withSize(DEFAULT_RULES, NAMED_SIZES.mini);
const wide = gridOf(MINI).fieldFromRows(['....RRRR..']);

test('another game keeps the size', () => {
  for (const game of ['tsu', 'fever', 'puyo1', 'custom'])
    expect(api.resolveChain(wide, withGame(MINI, game)).rules.size).toEqual(NAMED_SIZES.mini);
  expect(rescored(resolveChain(wide, MINI), FIRST_CHARACTER).score).toBe(40);
});

test('rescoring gives what playing again would, without playing again', () => {
  const field = gridOf(MINI).fieldFromRows(['....G.....', '....RGGG..', '...ORRR...']);
  const chain = resolveChain(field, MINI);
  expect(chain.links).toHaveLength(2);
  for (const game of ['tsu', 'fever', 'puyo1']) {
    const again = rescored(chain, withGame(MINI, game).scoring);
    expect(again.links).toEqual(resolveChain(field, again.rules).links);
    expect(again.links[1].after).toBe(chain.links[1].after);
  }
});

test('a wide field is never read as six columns', () => {
  for (const read of [settle, findGroups, legalPlacements, api.resolveChain, api.mainChain, api.formatField])
    expect(() => read(wide)).toThrow(RangeError);
});

test('the public API checks a size, and leaves the standard one out', async () => {
  const { field } = flatStudy();
  for (const wrong of [
    { columns: 2 },
    { columns: 17 },
    { rows: 27 },
    { rows: 6.5 },
    { hidden: 0 },
    { hidden: '1' }
  ])
    expect(() => api.resolveChain(field, { size: { ...NAMED_SIZES.standard, ...wrong } })).toThrow(
      /A size has/
    );
  expect(api.resolveChain(field, { size: NAMED_SIZES.standard }).rules).toStrictEqual({ ...DEFAULT_RULES });
  // It has 78 cells too.
  const rules = { size: { columns: 3, rows: 25, hidden: 1 } };
  await expect(api.solve({ field, queue: ['RR'], goal: { kind: 'chain', n: 1 }, rules })).rejects.toThrow(
    RangeError
  );
  const written = (parts) => api.writeUrl(flatStudy({ rules: MINI, ...parts }), '').error.message;
  expect(written({})).toMatch('field');
  expect(written({ field: wide, queue: ['RG'] })).toMatch('queue');
});
