import fc from 'fast-check';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { expect, test } from 'vitest';
import { GOAL_COLOURS, GOAL_KINDS, makeGoal } from '../../../src/lib/engine/puzzle/goal.ts';
import { amountsFor, meetsGoal } from '../../../src/lib/engine/puzzle/judge.ts';
import { PLACEMENTS } from '../../../src/lib/engine/pair.ts';
import { pairDue, playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { legalPlacements, resolveChain, solve } from '../../../src/lib/index.ts';
import { anyDrop, anyPair, board, settledField } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

/** The solutions of each goal, from one walk through every line with no pruning. A line ends as it meets its goal. */
function plainSolutions(setup, goals) {
  const solutions = new Map(goals.map((goal) => [goal, []]));
  function walk(position, before, fired, unmet) {
    const pair = pairDue(setup, position);
    for (const placement of pair ? legalPlacements(position.field) : []) {
      if (pair[0] === pair[1] && ['down', 'left'].includes(placement.direction)) continue;
      const { chain, after } = playMove(setup, position, pairMove(placement));
      const [line, chains, left] = [[...before, placement], [...fired, chain], []];
      for (const goal of unmet)
        if (meetsGoal(goal, chains)) solutions.get(goal).push(line);
        else left.push(goal);
      if (left.length) walk(after, line, chains, left);
    }
  }
  walk(startPosition(setup), [], [], goals);
  return solutions;
}

const fields = fc.oneof(
  settledField('RG', 2),
  settledField('RRGGBO', 3),
  settledField('RRGGBOH', 6),
  settledField('RGBYO', 13)
);
const queues = (length) =>
  fc
    .array(fc.tuple(anyPair(['R', 'G', 'B']), anyDrop), { minLength: 1, maxLength: length, size: 'max' })
    .map((steps) => steps.flatMap(([pair, drop]) => (drop.ojama[0] > 3 ? [pair, drop] : [pair])));

/** A goal of each kind, whose number comes from a line that can be played, so that most puzzles have solutions. */
function reachableGoals(setup, shared, picks) {
  let position = startPosition(setup);
  const chains = [];
  for (const pick of picks) {
    if (!pairDue(setup, position)) break;
    const turns = legalPlacements(position.field).map((placement) =>
      playMove(setup, position, pairMove(placement))
    );
    const popping = turns.filter(({ chain }) => chain.links.length);
    const pool = popping.length && pick % 3 ? popping : turns;
    if (!pool.length) break;
    chains.push(pool[pick % pool.length].chain);
    position = pool[pick % pool.length].after;
  }
  return GOAL_KINDS.map((kind) => ({ ...shared, kind })).map((parts) =>
    makeGoal({ ...parts, n: (chains.length && amountsFor(parts, chains)[0]) || picks[0] % 3 })
  );
}

test('the solver equals a plain search for every kind of goal', async () => {
  const solvable = Object.fromEntries(GOAL_KINDS.map((kind) => [kind, 0]));
  const goals = fc.record({
    compare: fc.constantFrom('exactly', 'atLeast'),
    colour: fc.constantFrom(...GOAL_COLOURS.filter((colour) => colour !== 'P'))
  });
  for (const [length, numRuns] of [
    [2, 160],
    [3, 20]
  ])
    await fc.assert(
      fc.asyncProperty(
        fields,
        fc.boolean(),
        queues(length),
        goals,
        fc.array(fc.nat(), { minLength: 3 }),
        async (painted, raw, queue, parts, picks) => {
          const field = raw ? painted : resolveChain(painted).field;
          const setup = flatStudy({ field, queue });
          for (const [goal, plain] of plainSolutions(setup, reachableGoals(setup, parts, picks))) {
            solvable[goal.kind] += Number(plain.length > 0);
            expect(JSON.stringify(await solve({ field, queue, goal })), goal.kind).toBe(
              JSON.stringify(plain.slice(0, 10_000))
            );
          }
        }
      ),
      { numRuns }
    );
  for (const kind of GOAL_KINDS) expect(solvable[kind], kind).toBeGreaterThan(8);
});

const OPEN = { field: board('RG....'), queue: ['RG', 'RG', 'RG'], goal: { kind: 'chain', n: 2 } };

test('workers that share out the first move find the same solutions between them', async () => {
  const parts = await Promise.all(
    [0, 1].map((side) => solve(OPEN, { firstMoves: PLACEMENTS.filter((_, at) => at % 2 === side) }))
  );
  const keys = (solutions) => solutions.map((line) => JSON.stringify(line)).sort();
  expect(keys(parts.flat())).toEqual(keys(await solve(OPEN)));
});

test('two drops in a row both fall', async () => {
  const drop = { ojama: [1, 0, 0, 0, 0, 0] };
  const goal = makeGoal({ kind: 'countAtOnce', n: 2, colour: 'ojama' });
  const puzzle = { field: board(''), queue: ['RR', drop, drop, 'RR'], goal };
  const solutions = await solve(puzzle);
  expect(solutions).not.toEqual([]);
  expect(new Set(solutions)).toEqual(new Set(plainSolutions(flatStudy(puzzle), [goal]).get(goal)));
});

test('solutions come as they are found, up to the limit', async () => {
  const heard = [];
  expect(await solve(OPEN, { limit: 5, onSolution: (line) => heard.push(line) })).toEqual(heard);
  expect(heard).toHaveLength(5);
});

test('a search too long to finish reports progress and can be stopped', async () => {
  const [stop, shares] = [new AbortController(), []];
  const onProgress = (share) => shares.push(share) === 3 && stop.abort();
  const endless = {
    field: board('OOOOOO'),
    queue: Array(5).fill(['RG', 'BY', 'PR']).flat(),
    goal: { kind: 'groupSize', n: 9, colour: 'all' }
  };
  await expect(solve(endless, { signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError'
  });
  expect(shares).toHaveLength(3);
  expect(shares.every((share) => share >= 0 && share < 1)).toBe(true);
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
});

test.each([
  [{ goal: undefined }, 'noGoal'],
  [{ field: board('RW....') }, 'unsupportedCells'],
  [{ queue: Array(65).fill('RG') }, 'tooManyPairs']
])('it says why it cannot take a puzzle (%#)', async (change, code) => {
  await expect(solve({ ...OPEN, ...change })).rejects.toMatchObject({ code });
});

test.each([
  ['RRRRO.', { kind: 'totalCount', n: 5, colour: 'all' }, true],
  ['RRRRO.', { kind: 'totalCount', n: 4, colour: 'coloured' }, true],
  ['RRRRH.', { kind: 'clear', colour: 'ojama' }, false],
  ['RRRRIW', { kind: 'clear', colour: 'all' }, true],
  ['RRRRR./GGGGB.', { kind: 'groupSize', n: 4, colour: 'R' }, false],
  ['RRRRR./GGGGB.', { kind: 'groupSize', n: 4, colour: 'all' }, true],
  ['RRRRR./GGGGB.', { kind: 'groupsAtOnce', n: 2, colour: 'all' }, true],
  ['RRRRR./GGGGB.', { kind: 'coloursAtOnce', n: 1 }, false],
  ['RRRRR./GGGGB.', { kind: 'coloursAtOnce', n: 1, compare: 'atLeast' }, true],
  ['RRRRB.', { kind: 'chainAndClear', n: 1, colour: 'all' }, false]
])('%s meets %j: %s', (rows, goal, met) => {
  expect(meetsGoal(goal, [resolveChain(board(rows))])).toBe(met);
});
