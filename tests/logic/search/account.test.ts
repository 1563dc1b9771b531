import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_FIELD, columnOf, heightOf, heightsOf, isColour } from '../../../src/lib/engine/field.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { landOjama, landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { childColumn } from '../../../src/lib/engine/pair.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { legalPlacements, mainChain, pairSequence, resolveChain } from '../../../src/lib/index.ts';
import { fitOf, stands } from '../../../src/lib/reading/fit.ts';
import { withAdded } from '../../../src/lib/reading/main-chain.ts';
import { builtAfter, warningFor } from '../../../src/lib/search/account/harm.ts';
import { outlookOf } from '../../../src/lib/search/account/outlook.ts';
import { layoutsOfStyle } from '../../../src/lib/search/coach/form-aim.ts';
import { hints } from '../../../src/lib/search/coach/hint.ts';
import { STYLES } from '../../../src/lib/search/coach/styles.ts';
import { review } from '../../../src/lib/search/review/review.ts';
import { anyPair, at, board, settledField } from '../../support/boards.ts';

const budget = { width: 12, depth: 5, queues: 2 };

/** One placement, by the plain engine alone. */
function played({ field, pairs, ojama }, placement) {
  const { field: landed, halves, split } = landPair(field, pairs[0], placement);
  const fired = resolveChain(landed);
  const left = ojama ? landOjama(fired.field, ojama.drops[0]).field : fired.field;
  const held = mainChain(left);
  const [firedLinks, heldLinks] = [fired.links.length, held.chain.links.length];
  const placed = halves.map(({ index }) => index);
  return { placement, landed, placed, split, fired, firedLinks, left, held, heldLinks };
}

/** Dropped one by one, so many key puyos pop nothing, and a trigger of one colour then fires so many links. */
function isReal({ links, keys }, field, { added }) {
  const last = added.at(-1);
  const trigger = added
    .filter(({ column }) => column === last.column)
    .reverse()
    .slice(0, added.length - keys);
  return (
    !findGroups(withAdded(field, added.slice(0, -1)).field).length &&
    trigger.length === added.length - keys &&
    trigger.length <= 3 &&
    trigger.every(({ colour }) => colour === last.colour) &&
    resolveChain(withAdded(field, added).field).links.length === links
  );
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
  chokes: (_, { move, all }) => isChoked(move.left) && all.some((other) => !isChoked(other.left)),
  mustChoke: (_, { all }) => all.every((other) => isChoked(other.left)),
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
    furthest(move.left, style) === r.cells.length && r.cells.every((cell) => !move.placed.includes(cell)),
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
  upright: (r, { move }) => move.placed.every((cell) => columnOf(cell) === r.column),
  places: (r, { move }) =>
    !move.firedLinks && move.placed.every((cell) => r.columns.includes(columnOf(cell))),
  readiesClear: (_, { move, pairs }) =>
    legalPlacements(move.left).some(
      (next) => resolveChain(landPair(move.left, pairs[1], next).field).allClear
    ),
  key: (r, { move, outlook }) =>
    move.placed.includes(r.cells[0]) &&
    move.landed[r.cells[0]] === r.colour &&
    isReal(r.size, move.left, outlook.carriedOn(move.left, outlook.effectOf(move.placement)))
};

/** Both chains are real. Gives the net links that were lost. */
function lost({ had, kept }, { field, move, outlook }, left) {
  const effect = outlook.effectOf(move.placement);
  const after = builtAfter(outlook, effect, left === move.left ? effect.left : effect.fired.field);
  expect([isReal(had, field, outlook.intended), isReal(kept, left, after)]).toEqual([true, true]);
  return had.links - outlook.intended.added.length / 4 - (kept.links - after.added.length / 4);
}
function pops(c, context) {
  const { links, ojama, frames, field } = context.move.fired;
  lost(c, context, field);
  return c.links === links.length && c.ojama === ojama && c.frames === frames;
}
const popsShort = (c, context) =>
  pops(c, context) && c.links < c.had.links && lost(c, context, context.move.fired.field) >= 0.5;
const setsBack = (c, context) => !context.move.firedLinks && lost(c, context, context.move.left) >= 0.5;
const cuts = (c, context) =>
  !context.move.firedLinks &&
  lost(c, context, context.move.left) >= 0 &&
  c.links === context.had &&
  context.move.heldLinks < c.links;
const ojamaIn = (field) => field.filter((cell) => cell === 'O').length;

const COSTS = {
  chokes: (_, { move }) => isChoked(move.left),
  crowds: (c, { move }) =>
    heightOf(move.left, 3) === c.height && move.placed.some((cell) => columnOf(cell) === 3),
  split: (_, { move, best }) => move.split && !best.split,
  brokeForm: (_, { field, move, style }) => furthest(move.left, style) < furthest(field, style),
  missedShot: (c, { move, best }) => best.firedLinks === c.links && !move.firedLinks,
  fires: pops,
  attack: (c, context) => pops(c, context) && c.ojama >= 6,
  firesEarly: popsShort,
  misfire: (c, context) =>
    popsShort(c, context) && c.ojama < 6 && ojamaIn(context.field) === ojamaIn(context.move.fired.field),
  buried: (c, context) =>
    cuts(c, context) && context.move.placed.some((cell) => columnOf(cell) === context.main.trigger.column),
  popsEarly: (c, context) =>
    cuts(c, context) &&
    c.now === context.move.heldLinks &&
    c.cells.every(
      (cell) => popOrder(context.move.held.chain).get(cell) < popOrder(context.main.chain).get(cell)
    ),
  shorter: setsBack,
  spoilt: (c, context) =>
    ojamaIn(context.move.left) > ojamaIn(context.move.fired.field) &&
    lost(c, context, context.move.left) >= 0.5 &&
    (!c.links || cuts(c, context)),
  waste: (c, { move, best }) =>
    move.held.chain.field.filter(isColour).length - best.held.chain.field.filter(isColour).length === c.count
};

const seen = new Set();

function confirm(table, claim, context) {
  seen.add(claim.kind);
  if (table[claim.kind](claim, context)) return;
  expect.fail(
    JSON.stringify([claim, context.field.join(''), context.pairs, context.ojama, context.move.placement])
  );
}

async function contextOf(sight, more) {
  const main = mainChain(sight.field);
  return { ...sight, outlook: await outlookOf(sight), main, had: main.chain.links.length, ...more };
}

/** Checks all that is said of every placement, and gives them in the order of the hints. */
async function check(position, style, options) {
  const sight = { ...position, rules: DEFAULT_RULES };
  const answer = await hints(sight, { style, budget, ...options });
  const all = answer.map(({ placement }) => played(sight, placement));
  const shared = await contextOf(sight, { style, all, best: all[0] });
  for (const [order, hint] of answer.entries()) {
    const move = all[order];
    const context = { ...shared, hint, move };
    confirm(REASONS, hint.reason, context);
    for (const cost of hint.costs) confirm(COSTS, cost, context);
    const warning = await warningFor({ ...sight, placement: hint.placement });
    if (isChoked(move.left)) expect(warning.kind).toBe('chokes');
    else if (warning) expect(hint.costs).toContainEqual(warning);
    if (move.firedLinks && !hint.asGood && !isChoked(move.left))
      expect(hint.costs[0].links).toBe(move.firedLinks);
    for (const { index, cell } of hint.plan)
      expect([move.landed[index], isColour(cell)]).toEqual(['.', true]);
  }
  return all;
}

/** To the first long chain or a choke. Ojama falls after every `ojamaEvery`th move. */
async function checkGame(seed, style, { target, ojamaEvery = Infinity, most = 45 }) {
  const moves = [];
  const pairs = pairSequence(seed);
  for (let field = EMPTY_FIELD, nth = 1; nth <= most && !isChoked(field); nth++) {
    const drops = [{ ojama: [1, 0, 2, 1, 1, 1] }];
    const ojama = nth % ojamaEvery === 0 ? { after: 1, drops } : undefined;
    const position = { field, pairs: pairs.slice(nth - 1, nth + 2), ojama };
    const all = await check(position, style, { target });
    moves.push({
      ...position,
      rules: DEFAULT_RULES,
      placement: all[0].placement,
      worst: all.at(-1).placement
    });
    field = all[0].left;
    if (all[0].firedLinks > 3) break;
  }
  return moves;
}

test(
  'the engine confirms all that is said of every placement, in whole games',
  { timeout: 120_000 },
  async () => {
    const game = await checkGame(1, 'gtr', {});
    await checkGame(3, 'sandwich', { most: 12 });
    await fc.assert(
      fc.asyncProperty(fc.nat(65535), fc.constantFrom(...STYLES), async (seed, style) => {
        await checkGame(seed, style, { target: 5000, ojamaEvery: 5 });
      }),
      { numRuns: 2 }
    );
    await fc.assert(
      fc.asyncProperty(settledField('RGBYO', 11), anyPair(), anyPair(), async (heap, pair, next) => {
        await check({ field: resolveChain(heap).field, pairs: [pair, next] }, 'natural');
      }),
      { numRuns: 15 }
    );
    await check({ field: board('.GB.../.RGB../PRGB../YRGB..'), pairs: ['RY', 'PP'] }, 'free', {
      target: 1000
    });
    await check({ field: board('.G..BY/....RR/.RGYBY/.RGPBY/.RGPBY'), pairs: ['RR'] }, 'free');
    await check({ field: board('R...../RRG.../GGB...'), pairs: ['GY'] }, 'gtr');
    const pairs = pairSequence(203);
    const beforeTurn = '2r 1d 3d 1r 4r 4u 4l 5u 6d 5u 2u 6d 5r 1u 3l 4d 1r 5l 1r 2u 3d 1r 1d 6u 4u'
      .split(' ')
      .reduce((field, sign, nth) => played({ field, pairs: [pairs[nth]] }, at(sign)).left, EMPTY_FIELD);
    await check({ field: beforeTurn, pairs: [pairs[25]] }, 'gtr');
    await check({ field: board('O...../'.repeat(10) + 'O.....'), pairs: ['RR'] }, 'free');
    await check({ field: board('RR....'), pairs: ['RR'] }, 'free');
    await check({ field: EMPTY_FIELD, pairs: ['RR', 'RR'] }, 'free');
    await check({ field: board('OO.OOO/'.repeat(2) + 'OOOOOO/'.repeat(11)), pairs: ['RG'] }, 'free');
    expect([...Object.keys(REASONS), ...Object.keys(COSTS)].filter((kind) => !seen.has(kind))).toEqual([]);

    const strays = [15, 25].map((nth) => ({ ...game[nth], placement: game[nth].worst }));
    const slips = [];
    for (const stray of strays)
      for (const slip of (await review([stray], { budget })).slips) {
        const best = played(stray, slip.hint.placement);
        const context = await contextOf(stray, { style: 'gtr', best });
        for (const { placement, costs } of [{ ...stray, costs: slip.costs }, ...slip.tries])
          for (const cost of costs) confirm(COSTS, cost, { ...context, move: played(stray, placement) });
        slips.push(slip);
      }
    expect(slips).not.toEqual([]);
  }
);
