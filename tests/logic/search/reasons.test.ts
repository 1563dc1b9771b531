import { describe, expect, test } from 'vitest';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { placementIndex } from '../../../src/lib/engine/pair.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { legalPlacements, mainChain, resolveChain } from '../../../src/lib/index.ts';
import { warningFor } from '../../../src/lib/search/account/harm.ts';
import { hints } from '../../../src/lib/search/coach/hint.ts';
import { newKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { review } from '../../../src/lib/search/review/review.ts';
import { queueOf, sightOf } from '../../../src/lib/search/coach/sight.ts';
import { triggerMap } from '../../../src/lib/search/coach/trigger-map.ts';
import { practiceFor } from '../../../src/lib/training/progress/practice.ts';
import { at, board } from '../../support/boards.ts';

const kernel = await newKernel();
const QUICK = { budget: 'quick' };
const sight = (rows, queue, more) =>
  sightOf({ queue, rules: DEFAULT_RULES, ...more }, { field: board(rows), next: 0 });
const hintAt = (all, sign) =>
  all.find(({ placement }) => placementIndex(placement) === placementIndex(at(sign)));
const BURIAL = { ojama: [4, 4, 4, 4, 4, 4] };

describe('on a crowded field', () => {
  const crowded = sight(
    'R..RR./GR.PR./BPGGP./PBPGBB/PPGRBG/BBGPPB/PBPRPB/BPPBGB/GBBPRR/PPRRGR/PBRPGG/GBPPRR/GGBBGR',
    ['RP', 'GR', 'RB']
  );

  test('a choke is not called forced where another move survives', async () => {
    const kinds = (await hints(crowded, QUICK)).map(({ reason }) => reason.kind);
    expect(kinds[0]).not.toMatch(/choke/i);
    expect(kinds).toContain('chokes');
    expect(kinds).not.toContain('mustChoke');
  });

  test('the map leaves out columns that no pair reaches, and the warning knows which placements choke', async () => {
    const { triggers } = triggerMap(kernel, crowded);
    expect(triggers.map(({ column }) => column)).not.toContain(6);
    for (const placement of legalPlacements(crowded.field))
      expect((await warningFor({ ...crowded, placement }))?.kind === 'chokes').toBe(
        isChoked(resolveChain(landPair(crowded.field, 'RP', placement).field).field)
      );
  });
});

test('nothing is promised that queued ojama will bury', async () => {
  const buried = sight('.GBY../.RGBY./.RGBY./.RGBY.', ['PP', BURIAL, 'RP', 'PP']);
  const { triggers } = triggerMap(kernel, buried);
  expect(triggers[0]).toMatchObject({ links: 4, moves: 0 });
  expect(await warningFor({ ...buried, placement: at('6u') })).toMatchObject({ kind: 'spoilt', links: 4 });
  for (const { reason, leadsTo, links } of await hints(buried, QUICK)) {
    expect(links).toBeLessThan(2);
    expect(reason.kind).not.toMatch(/keeps|readies|nears/);
    expect(leadsTo?.moves ?? 1).toBe(1);
  }
  expect((await review([{ ...buried, placement: at('6u') }], QUICK)).points).toEqual([
    { fired: 0, available: 0 }
  ]);
});

test.each(['gtr', 'free'])(
  'a chain that queued ojama would bury is fired first, in the style %s',
  async (style) => {
    const last = sight('.GBY../.RGBY./.RGBY./.RGBY.', ['RP', BURIAL, 'PP', 'PP']);
    const all = await hints(last, { ...QUICK, style });
    expect(all[0].reason).toMatchObject({ kind: 'fires', links: 4 });
    expect(hintAt(all, '6u')).toMatchObject({
      asGood: false,
      costs: [{ kind: 'missedShot', links: 4 }, { kind: 'spoilt' }]
    });
    expect(all.map(({ reason }) => reason.kind)).not.toContain('covers');
    const { slips } = await review([{ ...last, placement: at('6u') }], QUICK);
    expect(slips).toMatchObject([{ better: 4, costs: [{ kind: 'missedShot' }, { kind: 'spoilt' }] }]);
    expect(queueOf(last)).toEqual(['RP', BURIAL, 'PP', 'PP']);
  }
);

test('a link of the main chain is not called spare', async () => {
  const all = await hints(sight('.GBY../.RGBY./BRGBY./PRGBY.', ['YP', 'YB', 'BY']), { style: 'gtr' });
  expect(hintAt(all, '5u').reason.kind).toBe('pops');
  // A cost is counted against the first choice, so that has to keep the chain.
  expect(all[0].links).toBe(4);
  expect(hintAt(all, '5u').costs[0].kind).toBe('misfire');
});

test('no chain is promised past the end of the queue', async () => {
  expect((await hints(sight('RG....', ['BY']), QUICK)).filter(({ leadsTo }) => leadsTo?.moves > 1)).toEqual(
    []
  );
  expect(
    (await hints(sight('RG....', ['BY'], { deal: { seed: 1, colours: 4 } }), QUICK))[0].leadsTo.moves
  ).toBeGreaterThan(1);
});

test('the map tells a field that pops from one with no chain', () => {
  expect(triggerMap(kernel, sight('.GB.../.GBY../.RGB../RRGBY./RGBYY.', ['RG']))).toMatchObject({
    pops: true,
    triggers: []
  });
  expect(triggerMap(kernel, sight('', ['RG'])).pops).toBe(false);
});

test('under another pop size the map follows it, and hints and the review refuse', async () => {
  const inTwos = sight('.G..../.R..../GB....', ['BY'], { rules: { ...DEFAULT_RULES, popSize: 2 } });
  const { triggers } = triggerMap(kernel, inTwos);
  expect(triggers[0]).toMatchObject({
    count: 1,
    links: mainChain(inTwos.field, { popSize: 2 }).chain.links.length
  });
  expect(triggers).toContainEqual(expect.objectContaining({ column: 3, colour: 'B', moves: 1 }));
  expect(await warningFor({ ...inTwos, placement: at('6u') })).toBeUndefined();
  await expect(hints(inTwos, QUICK)).rejects.toMatchObject({ code: 'popSize' });
  await expect(review([{ ...inTwos, placement: at('6u') }], QUICK)).rejects.toMatchObject({
    code: 'popSize'
  });
});

test.each([
  ['GG....', 'building'],
  ['RG..../RRG.../GGB...', 'stands'],
  ['RG..BY', 'left'],
  ['O....O', 'spoilt']
])('on %s the GTR’s state is %s', async (rows, state) => {
  expect((await hints(sight(rows, ['YP']), { ...QUICK, style: 'gtr' }))[0].form).toBe(state);
});

test('a review flags the move that broke a GTR, though no link was lost, and sends the player to practise it', async () => {
  const found = await review(
    [{ ...sight('R...../RR..../GGB...', ['BB', 'RG', 'GB']), placement: at('2u') }],
    QUICK
  );
  expect(found.slips[0].costs[0]).toMatchObject({ kind: 'brokeForm', form: { id: 'gtr' }, cells: [13] });
  expect(practiceFor(found).query).toBe('form=gtr');
  expect(found.habits).toMatchObject({ splits: 0, form: undefined });
});
