import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COLOURS, EMPTY_FIELD, columnOf, indexAt, rowOf, withCell } from '../../../src/lib/engine/field.ts';
import { settle } from '../../../src/lib/engine/gravity.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { legalPlacements } from '../../../src/lib/engine/movement.ts';
import { seal } from '../../../src/lib/formats/own/seal.ts';
import { pairSequence, resolveChain } from '../../../src/lib/index.ts';
import { stands } from '../../../src/lib/reading/fit.ts';
import { OTHER_FAMILIES, alone } from '../../../src/lib/reading/families.ts';
import { FORMS, drillOf } from '../../../src/lib/reading/forms.ts';
import { layoutsToBuild } from '../../../src/lib/reading/layouts.ts';
import { mainChain } from '../../../src/lib/reading/main-chain.ts';
import { readField } from '../../../src/lib/reading/read-field.ts';
import { fitsSearch } from '../../../src/lib/search/coach/form-aim.ts';
import { hints } from '../../../src/lib/search/coach/hint.ts';
import { MAX_AIMED_GROUPS, MAX_AIMED_LAYOUTS } from '../../../src/lib/search/kernel/limits.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { mirrorField } from '../../../src/lib/study/edits/field-edits.ts';
import { judge, startOf } from '../../../src/lib/training/forms/form-build.ts';
import { aimAt } from '../../../src/lib/training/forms/form-coach.ts';
import { familyOf, ownForm, readForm, writeForm } from '../../../src/lib/training/forms/form-text.ts';
import { firstPick, shapeOf } from '../../../src/lib/training/forms/own-form.ts';
import { filledIn, pictureOf, planOn, plansFor } from '../../../src/lib/training/forms/plans.ts';
import frozen from '../../frozen/forms-2.json';
import { at, board } from '../../support/boards.ts';
import builds from '../../support/form-builds.json';
import { stepNamed } from '../../support/forms.ts';

const puyosOf = (field) => field.flatMap((cell, index) => (cell === '.' ? [] : index));
const mirrored = (cell) => indexAt(7 - columnOf(cell), rowOf(cell));
/** Capitals are picked, and small letters are not. */
const picking = (rows) =>
  shapeOf(board(rows.toUpperCase()), puyosOf(board(rows.replace(/[a-z]/g, '.').replace(/[A-Z]/g, 'R'))));
const named = (rows, name = 'Mine') => familyOf(writeForm(picking(rows).form, name));

/** A heap in which nothing pops, and most of its main chain with a few other puyos. */
function pickedHeap(seed) {
  const random = new Random(seed);
  const any = (list) => random.shuffled(list)[0];
  let field = EMPTY_FIELD;
  for (let tries = 0; tries < 45; tries++) {
    const next = settle(withCell(field, indexAt(any([1, 2, 3, 4, 5, 6]), 13), any([...'RRGGBBYO']))).field;
    if (!findGroups(next).length) field = next;
  }
  const others = random.shuffled(puyosOf(field)).slice(0, any([0, 0, 3, 8, 40]));
  return { field, picked: [...new Set([...firstPick(field), ...others])], any };
}

test('every colouring that a form accepts pops as the picked puyos do, wherever it stands', () => {
  let [forms, colourings] = [0, 0];
  const property = fc.property(fc.nat(), (seed) => {
    const { field, picked, any } = pickedHeap(seed);
    const shape = shapeOf(field, picked);
    if (!shape.ok) return;
    forms++;
    const { form, groups, links, fired, trigger } = shape;
    const linksOf = (cells, parts) => {
      const order = popOrder(resolveChain(cells));
      return parts.map((part) => part.map((cell) => order.get(cell)).sort());
    };
    const wanted = groups.map((cells, nth) => cells.map(() => (nth < links ? nth + 1 : undefined)));
    expect(linksOf(fired, groups)).toEqual(wanted);
    expect(picked.every((cell) => fired[cell] === field[cell] || fired[cell] === 'I')).toBe(true);
    expect(shapeOf(mirrorField(field), picked.map(mirrored)).form).toEqual(form);
    expect(familyOf(writeForm(form, '')).forms).toMatchObject([form]);

    const layouts = layoutsToBuild([form]);
    const asPicked = layouts.find((layout) =>
      layout.groups.every((cells, nth) => cells.every((cell) => groups[nth].includes(cell)))
    );
    expect(stands(withCell(fired, trigger, '.'), asPicked)).toBe(true);
    for (let round = 0; round < 20; round++) {
      const layout = any(layouts);
      const colours = layout.groups.map(() => any(COLOURS));
      const built = filledIn(EMPTY_FIELD, layout, colours);
      const isAllowed = layout.differ.every(([one, other]) => colours[one] !== colours[other]);
      expect(stands(built, layout)).toBe(isAllowed);
      if (!isAllowed) continue;
      colourings++;
      expect(linksOf(planOn(built, layout, COLOURS).fired, layout.groups)).toEqual(wanted);
    }
  });
  fc.assert(property, { numRuns: 60 });
  expect(forms).toBeGreaterThan(15);
  expect(colourings).toBeGreaterThan(100);
});

test.each(Object.values(FORMS))(
  'picking a $id finds the colours that the catalogue says must differ',
  (form) => {
    const [layout] = layoutsToBuild([form]);
    const field = filledIn(EMPTY_FIELD, layout, COLOURS);
    const shape = shapeOf(field, layout.groups.flat());
    const sorted = (lists) => lists.map((cells) => [...cells].sort());
    expect(sorted(shape.groups)).toEqual(sorted(layout.groups));
    expect(shape.differ).toEqual([...layout.differ].sort());
  }
);

test.each([
  ['a GTR among other puyos', 'RG..y./RRGyy./GGbbyb', '+...../AB..../AAB.../BB*...', 'AB', 'wall'],
  ['a GTR on the right, fired', '.....R/....GR/...GRR/...bGG', '+...../AB..../AAB.../BB*...', 'AB', 'wall'],
  ['one in the middle', '...G../...RG./...RG./...RG.', '.B..../.AB.../.AB.../+AB...', 'AB', 'loose'],
  ['a first link of two', 'G...../R...../R...../GGG...', 'B...../A+..../AA..../BBB...', 'AB', 'wall'],
  [
    'a raised trigger',
    '.G..../.RG.../.RG.../.RG.../ybyo..',
    '.B..../.AB.../.AB.../+AB.../***...',
    'AB',
    'wall'
  ],
  ['puyos that stay', '..G.B./RRRGGG/YYYBBB', '+.B.C./AAABBB/DDDCCC', 'AB AD BC BD CD', 'wall']
])('%s', (_, rows, drawing, differ, kind) =>
  expect(picking(rows).form).toMatchObject({ drawing, differ, kind })
);

test.each([
  ['rg..../rrO...', 'empty', 0],
  ['RG..../RRG.../Ggb...', 'noChain', 0],
  ['GG..../RRG.../RRG...', 'popsAlready', 4],
  ['.G.B../.RRR../GGGBBB', 'twoAtOnce', 8],
  [`RG..../RRG.../GGb.../${'ooo.../'.repeat(8)}ooo...`, 'tooTall', 2]
])('%s is refused as %s', (rows, fault, cells) => {
  expect(picking(rows).fault).toBe(fault);
  expect(picking(rows).cells).toHaveLength(cells);
});

test('a chain that makes no form is picked all the same, so that its refusal says why', () => {
  const field = board('.G.B../.RRR../GGGBBB');
  expect(shapeOf(field, firstPick(field))).toMatchObject({ fault: 'twoAtOnce' });
  expect(firstPick(board('RRR...'))).toEqual([]);
});

test('a trigger that is too high is refused with puyos that can be left out', () => {
  const { fault, cells } = picking(`GRO.../RRO.../GGG.../${'ooo.../'.repeat(7)}ooo...`);
  expect(fault).toBe('tooTall');
  expect(new Set(cells)).toEqual(new Set([indexAt(1, 10), indexAt(2, 10), indexAt(2, 11)]));
});

describe('as text', () => {
  test.each(frozen.forms)('the frozen $name opens whole', ({ text, name, id, drawing, differ }) =>
    expect(familyOf(text)).toMatchObject({
      id,
      text,
      name: { en: name, ja: name },
      forms: [{ drawing, differ }]
    })
  );

  test('any name comes back, and leaves the id alone', () => {
    const { form } = picking('RG..../RRG.../GGb...');
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (name) => {
        const text = writeForm(form, name);
        expect(text).toMatch(/^[\w-]{1,400}$/);
        expect(familyOf(text)).toMatchObject({ id: form.id, name: { en: name.trim() } });
      })
    );
  });

  const [{ text }] = frozen.forms;
  test('one that is cut or altered is refused', () => {
    for (let at = 0; at < text.length; at++)
      for (const spoilt of [text.slice(0, at), `${text.slice(0, at)}9${text.slice(at + 1)}`])
        if (spoilt !== text) expect(readForm(spoilt).error.code).toBe('urlDamaged');
  });

  test.each([
    ['floats', 'ABooooAABoooBBoooo-AB-'],
    ['skips a letter', 'ACooooAACoooCCxooo-AC-'],
    ['names a letter that it lacks', 'ABooooAABoooBBxooo-AD-'],
    ['does not chain', 'AAABBB-AB-'],
    ['has half a letter in its name', 'ABooooAABoooBBxooo-AB-A']
  ])('one that %s is refused', (_, body) => expect(readForm(seal('f', body)).error.code).toBe('urlDamaged'));
});

test('the reading names a form of your own after ours, once, and only in colours that work', () => {
  const own = ['New', 'Old'].map((name) => named('RG..../RRG.../GGb...', name).forms[0]);
  const names = (field) =>
    readField(field, mainChain(field, TSU_RULES), TSU_RULES, own).forms.map(({ form }) => form.name.en);
  expect(names(board('....BY/...BYY/...RBB'))).toEqual(['GTR', 'New']);
  expect(names(board('....BY/...BYY/...BBB'))).toEqual([]);
});

describe('a long chain', () => {
  const field = board('.....B/G..GGP/P..YYP/G..YGB/GP.BBP/PPYPBG/GBYYPY/GGBPPB/BBYGGG');
  const upTo = (links) =>
    [...popOrder(mainChain(field, TSU_RULES).chain)]
      .filter(([, link]) => link <= links)
      .map(([cell]) => cell);

  test('is refused beyond eight groups, which are picked at first', () => {
    expect(shapeOf(field, upTo(9))).toMatchObject({ fault: 'tooMany' });
    expect(shapeOf(field, firstPick(field)).links).toBe(8);
  });

  test('is too large for the search beyond six groups, or 32 layouts', async () => {
    const kernel = await sharedKernel();
    expect([kernel.MAX_GROUPS.value, kernel.MAX_LAYOUTS.value]).toEqual([
      MAX_AIMED_GROUPS,
      MAX_AIMED_LAYOUTS
    ]);
    const [six, seven] = [6, 7].map((links) => alone(shapeOf(field, upTo(links)).form));
    const [full, over] = [16, 17].map((count) => ({ ...six, forms: Array(count).fill(FORMS.gtr) }));
    expect([six, seven, full, over].map(fitsSearch)).toEqual([true, false, true, false]);
    expect(OTHER_FAMILIES.every(fitsSearch)).toBe(true);
    const sight = { field: EMPTY_FIELD, pairs: ['RG'], rules: TSU_RULES };
    for (const style of [seven, over])
      await expect(hints(sight, { style, budget: 'quick' })).rejects.toMatchObject({ code: 'formTooLarge' });
  });
});

test.each([frozen.forms[0].text, 'meri'])(
  'the hints build %s with its trigger open, and say so',
  async (text) => {
    const { forms, name } = familyOf(text);
    let [field, reason] = [EMPTY_FIELD];
    for (let move = 0; move < 20 && reason?.kind !== 'completes'; move++) {
      const sight = { field, pairs: pairSequence(1).slice(move, move + 3), rules: TSU_RULES };
      const [first] = await hints(sight, { ...aimAt(text, sight), budget: 'quick' });
      field = resolveChain(landPair(field, sight.pairs[0], first.placement).field).field;
      ({ reason } = first);
    }
    expect(reason).toMatchObject({ kind: 'completes', form: { name } });
    expect(plansFor(field, layoutsToBuild(forms), COLOURS)[0].missing).toBe(0);
  }
);

test('a form is not built until what its trigger stands on is there', () => {
  const layouts = layoutsToBuild([picking('.G..../.RG.../.RG.../.RG.../ybyo..').form]);
  const missing = (rows) => plansFor(board(rows), layouts, COLOURS)[0].missing;
  expect(['.G..../.RG.../.RG.../.RG.../.BY...', '.G..../.RG.../.RG.../.RG.../YBY...'].map(missing)).toEqual([
    1, 0
  ]);
});

test('the guide’s trigger spares a group that should stay', () => {
  const [layout] = layoutsToBuild([ownForm('....B./C.+BB./C.AAAB', 'AB')]);
  expect(planOn(board('....G./R..GG./R.RRRG'), layout, COLOURS).trigger).toBe(indexAt(3, 2));
});

describe('from real pairs', () => {
  test('every form that has a name has a drill', () => {
    for (const form of Object.values(FORMS)) expect(familyOf(drillOf(form)).name).toEqual(form.name);
  });

  // `formSolution` finds such builds, at a hundred times the cost of replaying one. The eight forms that are learnt first
  // are built in form-practice.test.ts.
  test.each([...OTHER_FAMILIES, ...frozen.forms])('$id can be built', ({ id, text }) => {
    const { seed, moves } = builds[id];
    const [step, pairs] = [stepNamed(text, seed), pairSequence(seed)];
    let build = startOf(step);
    for (const [nth, placement] of moves.split(' ').map(at).entries()) {
      expect(legalPlacements(build.field)).toContainEqual(placement);
      build = judge(step, build, pairs[nth], placement);
      expect(build.fault).toBeUndefined();
    }
    expect(build.done).toBeGreaterThan(0);
  });

  test('the avalanche that is built stands as drawn after its first link', () => {
    const field = pictureOf(alone(FORMS.avalanche));
    const { after } = mainChain(field, TSU_RULES).chain.links[0];
    expect(readField(after, mainChain(after, TSU_RULES), TSU_RULES).forms[0].form.id).toBe('avalanche');
  });
});
