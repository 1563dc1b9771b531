import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COLOURS, heightOf, indexAt, isColour, withCell } from '../../../src/lib/engine/field.ts';
import { settle } from '../../../src/lib/engine/gravity.ts';
import { childColumn } from '../../../src/lib/engine/pair.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { legalPlacements, mainChain, resolveChain } from '../../../src/lib/index.ts';
import { fitOf } from '../../../src/lib/reading/fit.ts';
import { FORMS } from '../../../src/lib/reading/forms.ts';
import { addedOf, keyed } from '../../../src/lib/reading/key-puyos.ts';
import { layoutsOf } from '../../../src/lib/reading/layouts.ts';
import { withAdded, withTrigger } from '../../../src/lib/reading/main-chain.ts';
import { readField } from '../../../src/lib/reading/read-field.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { mirrorField } from '../../../src/lib/study/edits/field-edits.ts';
import { anyField, board, drawn, settledField } from '../../support/boards.ts';

const read = (field) => readField(field, mainChain(field), DEFAULT_RULES);
const names = (field) => read(field).forms.map(({ form }) => form.id);
const quiet = settledField([...COLOURS, 'O']).map((field) => resolveChain(field).field);
const fields = fc.oneof(anyField(), quiet, anyField(['.', '.', '.', 'W', ...COLOURS]));
const drop = (field, column, colour) => withCell(field, indexAt(column, heightOf(field, column) + 1), colour);

test('the main chain scores what a plain search finds', () => {
  fc.assert(
    fc.property(fields, (painted) => {
      const own = resolveChain(painted);
      const { chain, trigger } = mainChain(painted);
      if (own.links.length) return void expect({ chain, trigger }).toEqual({ chain: own });
      let best = 0;
      for (const column of new Set(legalPlacements(own.field).flatMap((at) => [at.column, childColumn(at)])))
        for (const colour of COLOURS) {
          let field = settle(painted).field;
          let score = 0;
          for (let added = 0; added < 3 && !score && heightOf(field, column) < 12; added++) {
            field = drop(field, column, colour);
            score = resolveChain(field).score;
          }
          best = Math.max(best, score);
        }
      expect(chain.score).toBe(best);
    })
  );
});

test('every coloured puyo has a role, and those that pop make the recovery rate', () => {
  fc.assert(
    fc.property(fields, (painted) => {
      const { chain, trigger } = mainChain(painted);
      const shown = trigger ? withTrigger(painted, trigger).field : painted;
      const { roles, recovery, path } = read(painted);
      const order = popOrder(chain);
      expect(new Set(roles.keys())).toEqual(new Set([...shown.keys()].filter((at) => isColour(shown[at]))));
      for (const [cell, role] of roles) {
        expect(role === 'sub' || role === 'waste').toBe(!order.has(cell));
        expect(role === 'trigger').toBe(order.get(cell) === 1);
      }
      const count = (field) => field.filter(isColour).length;
      const popped = [...roles.keys()].filter((cell) => order.has(cell)).length;
      const added = trigger?.count ?? 0;
      if (count(painted)) expect(recovery).toBeCloseTo((popped - added) / count(painted));
      expect(path.map((cell) => order.get(cell))).toEqual(chain.links.map((link) => link.number));
    })
  );
});

describe('forms', () => {
  const colourings = (length) =>
    length
      ? colourings(length - 1).flatMap((rest) =>
          COLOURS.slice(0, new Set(rest).size + 1).map((colour) => [...rest, colour])
        )
      : [[]];

  // The engine is the judge: a colouring is valid when one more puyo pops the letters in order.
  test.each(Object.keys(FORMS))('%s is named in exactly the colourings that chain', (name) => {
    const layouts = layoutsOf(FORMS[name]);
    let valid = 0;
    for (const { groups, fillers, links, mirrored } of layouts)
      for (const colours of colourings(groups.length)) {
        const field = [...board('......')];
        groups.forEach((cells, nth) => cells.forEach((cell) => (field[cell] = colours[nth])));
        for (const cell of fillers) field[cell] = 'I';
        const runs = (fired) => {
          const order = popOrder(resolveChain(fired));
          return groups.every((cells, nth) =>
            cells.every((cell) => order.get(cell) === (nth < links ? nth + 1 : undefined))
          );
        };
        const isNamed = (shown) =>
          read(shown).forms.some(
            (found) => found.form.id === name && found.mirrored === mirrored && found.links === links
          );
        const fired =
          groups[0].length > 3
            ? field
            : [1, 2, 3, 4, 5, 6].map((column) => drop(field, column, colours[0])).find(runs);
        const chains = fired !== undefined && runs(fired);
        // Against a wall, a run's first group may have no open side.
        const walledIn = name === 'stairs31' && (groups[0][0] === 0 || groups[0][0] === 5);
        if (!walledIn) expect(isNamed(field), `${colours} ${groups[0]}`).toBe(chains);
        if (chains) expect(isNamed(fired)).toBe(true);
        valid += Number(chains);
      }
    expect(valid).toBeGreaterThan(1);
  });

  test.each([
    ['RG..../RRG.../GGB...', ['gtr']],
    ['RGB.../RRGBB./GGBYY.', ['gtr', 'yTail']],
    ['.....R/RGBYYR/RRGBBY/GGBRRY', ['gtr', 'wholeGtr']],
    ['.GBYR./.RGBYR/.RGBYR/.RGBYR', ['stairs31']],
    ['RG..../RRG.../GGG...', []],
    ['.G..../RRG.../GGB...', []],
    ['.RG.../.RRG../BGGB..', []]
  ])('%s holds %j', (text, expected) => {
    expect(names(board(text))).toEqual(expected);
    expect(names(mirrorField(board(text)))).toEqual(expected);
  });

  test('a fit says what stands, what is missing and what broke it', () => {
    const fit = fitOf(board('RB..../GG....'), layoutsOf(FORMS.gtr)[0]);
    expect(fit).toEqual({ colours: ['R', 'G'], standing: [6, 0, 1], missing: [12, 8, 13], broken: [7] });
  });
});

test('a GTR base reads from trigger to tail, either way round', () => {
  const field = board('.....R/RGBYYR/RRGBBY/GGBRRY');
  for (const side of [field, mirrorField(field)]) {
    const { path, roles, recovery } = read(side);
    expect(path.map((cell) => roles.get(cell))).toEqual(['trigger', 'turn', 'base', 'base', 'tail']);
    expect(recovery).toBe(1);
  }
});

test.each([
  ['gtr', 'trigger upper turn turn turn base base tail'],
  [
    'long',
    'trigger base base turn turn turn turn turn upper upper turn turn turn base base tail tail tail tail'
  ]
])('the %s example has its floors and turns, either way round', (name, expected) => {
  for (const side of [EXAMPLES[name], mirrorField(EXAMPLES[name])]) {
    const { path, roles } = read(side);
    expect(path.map((cell) => roles.get(cell)).join(' ')).toBe(expected);
  }
});

describe('key puyos', () => {
  const puyos = (text) => text.split(' ').map(([column, colour]) => ({ column: Number(column), colour }));

  test.each([
    ['R.....', '1R 4G 1R 1R', '4G', 3],
    ['RR....', '1G 2R 2R', '1G', 2],
    ['RR....', '3R 1R', '3R', 1],
    ['RRR...', '4G 1R', '4G', 1],
    ['G.....', '1R 1R 1R 1R', '1R', 3]
  ])('on %s, %s has the keys %s and a trigger of %i', (rows, added, keys, count) => {
    const found = keyed(board(rows), puyos(added), DEFAULT_RULES);
    expect(found).toEqual({ keys: puyos(keys), trigger: { ...puyos(added).at(-1), count } });
    expect(withAdded(board(rows), addedOf(found)).field).toEqual(withAdded(board(rows), puyos(added)).field);
  });

  test.each(['1G', '1R 2G', '6G 1R'])('%s is refused: it pops nothing, pops early or does not fit', (added) =>
    expect(keyed(board('.....O/'.repeat(12) + 'RRR..O'), puyos(added), DEFAULT_RULES)).toBeUndefined()
  );
});

test('a short chain apart from the main one is a sub chain', () => {
  const { roles } = read(board('B...../G...P./RRR.YP/GGG.YP/BBB.YP'));
  expect([roles.get(indexAt(5, 1)), roles.get(indexAt(6, 1))]).toEqual(['sub', 'sub']);
});

test('a single pop apart from the main chain is waste', () => {
  const { roles } = read(board('B...../G...../RRR..Y/GGG..Y/BBB..Y'));
  expect(roles.get(indexAt(6, 1))).toBe('waste');
});

test('of two triggers that score the same, the main one needs the fewer puyos', () => {
  expect(mainChain(board('R..GGG')).trigger).toMatchObject({ colour: 'G', count: 1 });
});

test('added puyos stack in their order, on floating ones unless those leave no room', () => {
  const puyos = [
    { column: 1, colour: 'R' },
    { column: 2, colour: 'G' },
    { column: 1, colour: 'B' }
  ];
  const floating = board('Y...../......');
  expect(drawn(withAdded(floating, puyos).field)).toBe('B...../R...../Y...../.G....');
  expect(withAdded(floating, puyos).beneath).toBe(floating);
  const { field, beneath } = withAdded(board('Y.....' + '/......'.repeat(11)), puyos);
  expect([field, beneath].map(drawn)).toEqual(['B...../R...../YG....', 'Y.....']);
});
