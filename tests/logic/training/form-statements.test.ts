// Whatever form practice says after a move, checked against the engine for every placement.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { poppedCells } from '../../../src/lib/engine/chain.ts';
import { columnOf, heightOf, indexAt, withCell, withCells } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked, legalPlacements } from '../../../src/lib/engine/movement.ts';
import { childColumn } from '../../../src/lib/engine/pair.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { pairSequence } from '../../../src/lib/engine/sequence.ts';
import { resolveChain } from '../../../src/lib/index.ts';
import { FAMILIES } from '../../../src/lib/reading/families.ts';
import { standsAnywhere } from '../../../src/lib/reading/forms.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { advance, judge, startOf } from '../../../src/lib/training/forms/form-build.ts';
import { plansFor } from '../../../src/lib/training/forms/plans.ts';
import { growthOf } from '../../../src/lib/training/forms/tails.ts';
import frozen from '../../frozen/forms-2.json';
import { at } from '../../support/boards.ts';
import { stepNamed } from '../../support/forms.ts';

const reaches = (field, column) =>
  legalPlacements(field).some((placement) => [placement.column, childColumn(placement)].includes(column));
/** A filler under one of the form's puyos comes with it. Any other is a cell to fill, or the form is not named. */
function emptyCells(field, { groups, fillers }) {
  const isCovered = (filler) => groups.flat().some((cell) => cell > filler && (cell - filler) % 6 === 0);
  const cells = [...groups.flat(), ...fillers.filter((filler) => !isCovered(filler))];
  return cells.filter((index) => field[index] === '.').length;
}

/** The links that run before and after the base, if it pops in order. */
function around(fired, { groups, links }) {
  const chain = resolveChain(fired);
  const order = popOrder(chain);
  const first = order.get(groups[0][0]);
  const inOrder = groups
    .slice(0, links)
    .every((cells, nth) => cells.every((cell) => order.get(cell) === first + nth));
  return inOrder ? { turn: first - 1, tail: chain.links.length - links - first + 1 } : undefined;
}

/** Every way in which one puyo, within a pair's reach, fires the base. */
const shots = (field, layout, palette) =>
  [1, 2, 3, 4, 5, 6]
    .filter((column) => heightOf(field, column) < 12 && reaches(field, column))
    .flatMap((column) =>
      palette.flatMap(
        (colour) =>
          around(withCell(field, indexAt(column, heightOf(field, column) + 1), colour), layout) ?? []
      )
    );

function checkGuide({ palette, stages }, before, { field, plan, done }) {
  if (plan.missing) {
    expect(plan.missing).toBe(emptyCells(field, plan.layout));
    expect(field.every((cell, index) => cell === '.' || cell === plan.fired[index])).toBe(true);
    return expect(around(plan.fired, plan.layout)?.turn).toBe(0);
  }
  const growth = growthOf(field, plan.layout, 3);
  if (growth) expect(growth).toMatchObject(around(growth.fired, plan.layout));
  const ways = shots(field, plan.layout, palette);
  const isBuilt = (stage) =>
    ways.some(
      ({ turn, tail }) =>
        ({ base: true, tail: tail > 0, turn: tail > 0 && turn > 0, longer: turn + tail > 1 })[stage]
    );
  expect(stages.slice(before.done, done).every(isBuilt), 'what is called built is built').toBe(true);
  expect(isBuilt(stages[done]), 'what is built is called built').toBe(false);
}

function checkShift({ palette }, before, { field, plan, shift }, { halves, chain }) {
  const from = before.plan.layout;
  expect(Boolean(shift), 'the guide never moves in silence').toBe(plan.missing > 0 && plan.layout !== from);
  if (!shift) return;
  const isOpen = (cells, layouts) => plansFor(cells, layouts, palette).length > 0;
  const side = before.layouts.filter(({ mirrored }) => mirrored === from.mirrored);
  const isSideLost = !standsAnywhere(from.form) && !isOpen(field, side);
  expect(shift.lost).toBe(isSideLost ? 'side' : isOpen(field, [from]) ? undefined : 'layout');
  if (!shift.lost) return expect(emptyCells(field, plan.layout)).toBeLessThan(emptyCells(field, from));
  if (chain.links.length) return;
  const [{ index }] = shift.puyos;
  const earlier = halves.filter((half) => half.index === index - 6);
  const stakes = isSideLost ? side : [from];
  expect(isOpen(withCells(before.field, earlier), stakes)).toBe(true);
  expect(isOpen(withCells(before.field, [...earlier, ...shift.puyos]), stakes)).toBe(false);
}

function checkFault({ palette }, before, { kind, puyos }, { chain }) {
  const { field, links } = chain;
  const { layout, trigger } = before.plan;
  const cells = puyos.map(({ index }) => index);
  const popped = links.flatMap(poppedCells);
  const truths = {
    colour: () => links.length > 0 || cells.every((cell) => layout.groups.flat().includes(cell)),
    covers: () =>
      links.length > 0 || cells.every((cell) => cell >= trigger && columnOf(cell) === columnOf(trigger)),
    unreachable: () => !reaches(field, columnOf(trigger)),
    misfires: () =>
      shots(field, layout, palette).every(({ turn }) => turn > 0) &&
      !plansFor(field, [layout], palette).length,
    tail: () => shots(field, layout, palette).every(({ tail }) => !tail),
    pops: () =>
      cells.every((cell) => popped.includes(cell)) &&
      layout.groups.flat().some((cell) => popped.includes(cell)),
    chokes: () => isChoked(field) && cells.join() === String(indexAt(3, 12))
  };
  expect(truths[kind](), kind).toBe(true);
  if (kind === 'colour' && !links.length) expect(plansFor(field, [layout], palette)).toEqual([]);
}

function checkMove(task, before, pair, placement) {
  const after = judge(task, before, pair, placement);
  const { field, halves } = landPair(before.field, pair, placement);
  const move = { halves, chain: resolveChain(field) };
  const named = (after.fault ?? after.shift)?.puyos;
  expect(named?.length).not.toBe(0);
  for (const { index, cell } of named ?? []) {
    expect(halves.some((half) => half.cell === cell && columnOf(half.index) === columnOf(index))).toBe(true);
    expect(move.chain.field[index] === cell || popOrder(move.chain).has(index)).toBe(true);
  }
  if (after.fault) checkFault(task, before, after.fault, move);
  else {
    checkGuide(task, before, after);
    checkShift(task, before, after, move);
  }
  return after;
}

const [{ text: own }] = frozen.forms;

test.each([...FAMILIES.map(({ id }) => id), 'wedge', own, 'tail'])(
  'all that is said of a build of %s is true',
  (name) => {
    const whims = fc.array(fc.nat(21), { minLength: 24, maxLength: 24 });
    const property = fc.property(fc.nat(65_535), whims, (seed, picks) => {
      const task = stepNamed(name, seed);
      let build = startOf(task);
      for (const [move, pick] of picks.entries()) {
        const pair = pairSequence(seed)[move];
        const sound = distinctPlacements(build.field, pair)
          .map((placement) => checkMove(task, build, pair, placement))
          .filter(({ fault }) => !fault)
          .sort((a, b) => b.done - a.done || a.plan.missing - b.plan.missing);
        if (!sound.length)
          return expect(advance(task, build, pair, legalPlacements(build.field)[0]).fault.kind).toBe(
            'noPlace'
          );
        build =
          sound[build.plan.missing ? pick % Math.min(2, sound.length) : pick % 2 ? 0 : pick % sound.length];
        if (build.done === task.stages.length) return;
      }
    });
    fc.assert(property, { numRuns: 1, endOnFailure: true });
  }
);

test('the move that loses the left side is told, with its puyo', () => {
  const task = stepNamed('gtr', 10);
  const [first, second] = pairSequence(10);
  const { shift, plan } = advance(task, advance(task, startOf(task), first, at('1u')), second, at('2u'));
  expect(shift).toMatchObject({ lost: 'side', from: { mirrored: false } });
  expect(shift.puyos.map(({ index }) => columnOf(index))).toEqual([2]);
  expect(plan.layout.mirrored).toBe(true);
});
