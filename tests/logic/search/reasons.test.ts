import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_FIELD, columnOf, heightsOf, isColour } from '../../../src/lib/engine/field.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { childColumn, placementIndex } from '../../../src/lib/engine/pair.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { legalPlacements, mainChain, pairSequence, resolveChain } from '../../../src/lib/index.ts';
import { fitOf, stands } from '../../../src/lib/reading/fit.ts';
import { layoutsOfStyle } from '../../../src/lib/search/coach/form-aim.ts';
import { hints } from '../../../src/lib/search/coach/hint.ts';
import { newKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { review } from '../../../src/lib/search/review/review.ts';
import { queueOf, sightOf } from '../../../src/lib/search/coach/sight.ts';
import { triggerMap } from '../../../src/lib/search/coach/trigger-map.ts';
import { practiceFor } from '../../../src/lib/training/progress/practice.ts';
import { anyPair, at, board, settledField } from '../../support/boards.ts';

const kernel = await newKernel();
const QUICK = { budget: 'quick' };
const sight = (rows, queue, more) =>
  sightOf({ queue, rules: DEFAULT_RULES, ...more }, { field: board(rows), next: 0 });
const hintAt = (all, sign) =>
  all.find(({ placement }) => placementIndex(placement) === placementIndex(at(sign)));
const BURIAL = { ojama: [4, 4, 4, 4, 4, 4] };

/** One placement, by the public engine alone. */
function played(field, pair, placement) {
  const { field: landed, halves, split } = landPair(field, pair, placement);
  const fired = resolveChain(landed);
  const held = mainChain(fired.field);
  const [firedLinks, heldLinks] = [fired.links.length, held.chain.links.length];
  const placed = halves.map(({ index }) => index);
  return {
    placement,
    landed,
    placed,
    split,
    fired,
    firedLinks,
    held,
    heldLinks,
    kept: Math.max(firedLinks, heldLinks)
  };
}
const furthest = (field, style) =>
  Math.max(
    0,
    ...layoutsOfStyle(style)
      .map((layout) => fitOf(field, layout))
      .map((fit) => (fit.broken.length ? 0 : fit.standing.length))
  );
const inLink =
  (link) =>
  (r, { move }) =>
    move.heldLinks === r.links &&
    r.cells.every((cell) => popOrder(move.held.chain).get(cell) === link(r, move)) &&
    r.cells.some((cell) => move.placed.includes(cell) && move.landed[cell] === r.colour);
const firesBy = (r, { move }) =>
  move.heldLinks === r.links && JSON.stringify(move.held.trigger) === JSON.stringify(r.trigger);
const inMiddle = (r, c) =>
  inLink((_, move) => popOrder(move.held.chain).get(r.cells[0]))(r, c) && r.links > c.had;

const REASONS = {
  chokes: (_, { move, all }) =>
    isChoked(move.fired.field) && all.some((other) => !isChoked(other.fired.field)),
  mustChoke: (_, { all }) => all.every((other) => isChoked(other.fired.field)),
  fires: (r, { move }) => move.firedLinks === r.links,
  pops: (r, { move }) => move.firedLinks === r.links,
  allClear: (_, { move }) => move.fired.allClear,
  digs: (r, { field, move }) =>
    field.filter((cell) => cell === 'O').length - move.fired.field.filter((cell) => cell === 'O').length ===
    r.count,
  trims: (r, { main, move, had }) =>
    move.firedLinks > 0 && move.heldLinks >= had && r.cells.every((cell) => !popOrder(main.chain).has(cell)),
  readies: (r, { hint, pairs }) =>
    resolveChain(hint.leadsTo.field).links.length === r.links && hint.leadsTo.moves <= pairs.length,
  opens: (r, { move }) =>
    move.landed.filter(isColour).length <= 4 && furthest(move.landed, 'gtr') === r.cells.length,
  completes: (r, { move, style }) =>
    layoutsOfStyle(style).some((layout) => layout.form === r.form && stands(move.landed, layout)),
  fills: (r, { move, style }) =>
    r.cells.every((cell) => move.landed[cell] === r.colour) &&
    r.cells.some((cell) => move.placed.includes(cell)) &&
    layoutsOfStyle(style).some(
      (layout) =>
        r.cells.every((cell) => layout.groups[r.link - 1].includes(cell)) &&
        !fitOf(move.landed, layout).broken.length
    ),
  props: (r, { style }) =>
    layoutsOfStyle(style).some(({ fillers }) => r.cells.every((cell) => fillers.includes(cell))),
  spares: (r, { move, style }) =>
    furthest(move.landed, style) === r.cells.length && r.cells.every((cell) => !move.placed.includes(cell)),
  front: (r, c) => inLink(() => 1)(r, c) && r.links > c.had,
  tail: (r, c) => inLink(() => r.links)(r, c) && r.links > c.had,
  turn: inMiddle,
  middle: inMiddle,
  extends: (r, c) => firesBy(r, c) && r.links > c.had,
  nears: (r, c) => firesBy(r, c) && r.trigger.count < c.main.trigger.count,
  keeps: (r, c) =>
    firesBy(r, c) && r.links === c.had && c.move.placed.every((cell) => columnOf(cell) !== r.trigger.column),
  covers: (r, { main, move, had }) =>
    r.links === had &&
    move.heldLinks < had &&
    move.placed.some((cell) => columnOf(cell) === main.trigger.column),
  startsTail: (r, { move }) =>
    findGroups(move.held.chain.field, 2).some(
      ({ colour, cells }) => colour === r.colour && cells.length === r.count
    ),
  joins: (r, { move }) =>
    findGroups(move.landed, 2).some(
      ({ colour, cells }) => colour === r.colour && cells.length === r.count && cells.includes(r.cells[0])
    ),
  levels: (_, { field, move }) =>
    move.placed.some((cell) => heightsOf(field)[columnOf(cell) - 1] === Math.min(...heightsOf(field))),
  noSplit: (_, { move }) => !move.split && childColumn(move.placement) !== move.placement.column,
  builds: () => true
};
const COSTS = {
  chokes: (_, { move, best }) => isChoked(move.fired.field) && !isChoked(best.fired.field),
  split: (_, { move, best }) => move.split && !best.split,
  brokeForm: (_, { field, move, style }) => furthest(move.fired.field, style) < furthest(field, style),
  missedShot: (c, { move, best }) => best.firedLinks === c.links && move.firedLinks < c.links,
  buried: (c, { move, had, main }) =>
    c.links === had && move.kept < had && c.cells.every((cell) => columnOf(cell) === main.trigger.column),
  misfire: (c, { move, had, main }) =>
    move.kept === c.links &&
    c.better === had &&
    c.links < had &&
    c.cells.every(
      (cell) =>
        popOrder(move.firedLinks ? move.fired : move.held.chain).get(cell) < popOrder(main.chain).get(cell)
    ),
  shorter: (c, { move, best }) => move.kept === c.links && best.kept === c.better && c.links < c.better,
  waste: (c, { move, best }) =>
    move.held.chain.field.filter(isColour).length - best.held.chain.field.filter(isColour).length === c.count
};

test('the engine confirms every reason and cost, of every placement', async () => {
  const seen = new Set();
  async function check(field, pairs, style, options) {
    const answer = await hints(
      { field, pairs, rules: DEFAULT_RULES },
      { style, budget: { width: 12, depth: 5, queues: 2 }, ...options }
    );
    const all = answer.map(({ placement }) => played(field, pairs[0], placement));
    const main = mainChain(field);
    for (const [order, hint] of answer.entries()) {
      const context = {
        field,
        pairs,
        style,
        hint,
        main,
        had: main.chain.links.length,
        all,
        move: all[order],
        best: all[0]
      };
      const claims = [[REASONS, hint.reason], ...hint.costs.map((cost) => [COSTS, cost])];
      for (const [table, claim] of claims) {
        seen.add(claim.kind);
        expect(
          table[claim.kind](claim, context),
          JSON.stringify([claim, field.join(''), pairs, hint.placement])
        ).toBe(true);
      }
      for (const { index, cell } of hint.plan)
        expect([all[order].landed[index], isColour(cell)]).toEqual(['.', true]);
    }
    return all[0]?.fired.field;
  }
  for (const [seed, style, target] of [
    [1, 'gtr'],
    [2, 'gtr', 3000],
    [3, 'sandwich']
  ]) {
    let field = EMPTY_FIELD;
    for (let move = 0; move < 20; move++)
      field = await check(field, pairSequence(seed).slice(move, move + 3), style, { target });
  }
  await check(board('.GB.../.RGB../PRGB../YRGB..'), ['RY', 'PP'], 'free', { target: 1000 });
  await check(board('RR....'), ['RR'], 'free');
  await check(board('OOOOOO/'.repeat(11).replace(/^/, 'OO.OOO/OO.OOO/')), ['RG'], 'free');
  await fc.assert(
    fc.asyncProperty(settledField('RGBYO', 11), anyPair(), anyPair(), async (heap, pair, next) => {
      await check(resolveChain(heap).field, [pair, next], 'natural');
    }),
    { numRuns: 25 }
  );
  expect([...Object.keys(REASONS), ...Object.keys(COSTS)].filter((kind) => !seen.has(kind))).toEqual([]);
});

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

  test('the map leaves out columns that no pair reaches, and knows which placements choke', () => {
    const { triggers, outcomes } = triggerMap(kernel, crowded);
    expect(triggers.map(({ column }) => column)).not.toContain(6);
    for (const placement of legalPlacements(crowded.field))
      expect(outcomes[placementIndex(placement)].chokes).toBe(
        isChoked(played(crowded.field, 'RP', placement).fired.field)
      );
  });
});

test('nothing is promised that queued ojama will bury', async () => {
  const buried = sight('.GBY../.RGBY./.RGBY./.RGBY.', ['PP', BURIAL, 'RP', 'PP']);
  const { triggers, outcomes } = triggerMap(kernel, buried);
  expect(triggers[0]).toMatchObject({ links: 4, moves: 0 });
  expect(outcomes.every(({ best }) => (best?.links ?? 0) < 2)).toBe(true);
  for (const { reason, leadsTo } of await hints(buried, QUICK)) {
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
    expect(hintAt(all, '6u')).toMatchObject({ asGood: false, costs: [{ kind: 'missedShot', links: 4 }] });
    expect(all.map(({ reason }) => reason.kind)).not.toContain('covers');
    const { slips } = await review([{ ...last, placement: at('6u') }], QUICK);
    expect(slips).toMatchObject([{ better: 4, costs: [{ kind: 'missedShot' }] }]);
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
    [{ ...sight('R...../RR..../GGB...', ['YP', 'RG', 'GB']), placement: at('2u') }],
    QUICK
  );
  expect(found.slips[0].costs[0]).toMatchObject({ kind: 'brokeForm', form: { id: 'gtr' }, cells: [13] });
  expect(practiceFor(found).query).toBe('form=gtr');
  expect(found.habits).toMatchObject({ splits: 0, form: undefined });
});
