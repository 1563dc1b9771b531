import { expect, test } from 'vitest';
import { playAtOnce } from '../../../src/lib/match/commands.ts';
import { lineInView, matchAt } from '../../../src/lib/match/timeline.ts';
import { SKILLS } from '../../../src/lib/study/task.ts';
import { aftermath } from '../../../src/lib/training/scenarios/aftermath.ts';
import { BOOK, entryOf } from '../../../src/lib/training/scenarios/book.ts';
import { hasLeeway } from '../../../src/lib/training/scenarios/finding/checked.ts';
import { scenarioOfSlip } from '../../../src/lib/training/scenarios/finding/from-slip.ts';
import { makeScenario } from '../../../src/lib/training/scenarios/finding/make-scenario.ts';
import { SCENARIO_GRADES } from '../../../src/lib/training/scenarios/grades.ts';
import { judge } from '../../../src/lib/training/scenarios/judge.ts';
import { isSure } from '../../../src/lib/training/scenarios/luck.ts';
import { onlyDropping, plainBuilding } from '../../../src/lib/training/scenarios/plain.ts';
import { scenarioId, scenarioOfId } from '../../../src/lib/training/scenarios/scenario-id.ts';
import { untimed } from '../../../src/lib/training/scenarios/scenario.ts';
import { mainLinks } from '../../../src/lib/training/scenarios/shapes.ts';
import { at } from '../../support/boards.ts';
import { FIVE, OJAMA, after, setUp } from '../../support/set-matches.ts';

function expectChecked(scenario) {
  expect(isSure(scenario, scenario.task.solution)).toBe(true);
  expect(judge(scenario, untimed(plainBuilding(scenario))).verdict).toBe('failed');
}

function winnerAfterSolution(scenario) {
  const { timeline, until } = aftermath(scenario, judge(scenario, untimed(scenario.task.solution)));
  return matchAt(timeline, until).winner;
}

function gradeOf(scenario) {
  const { pairs, objective, from } = scenario.task;
  if (objective.kind !== 'fire') return pairs;
  const { field } = matchAt(judge(scenario, []).timeline, from).sides[0].player.position;
  return pairs - 1 + Number(objective.links >= mainLinks(field) + 2);
}

test.each(SKILLS)(
  'every shipped scenario of %s is won by its solution, and lost by plain building',
  (skill) => {
    const entries = BOOK[skill];
    const games = new Set();
    for (const [nth, entry] of entries.entries()) {
      const scenario = scenarioOfId(entry.id);
      expectChecked(scenario);
      expect(judge(scenario, untimed(onlyDropping(scenario))).verdict).toBe('failed');
      expect([scenario.task.seat, undefined]).toContain(winnerAfterSolution(scenario));
      expect([scenario.task.skill, gradeOf(scenario), nth + 1]).toEqual([skill, entry.grade, entry.number]);
      expect(entryOf(entry.id)).toBe(entry);
      games.add(scenario.sides[0].deal.seed);
    }
    expect(games.size).toBe(entries.length);
    expect(SCENARIO_GRADES.map((grade) => entries.filter((entry) => entry.grade === grade).length)).toEqual([
      8, 8, 8
    ]);
  }
);

test('one that is made on demand is checked, and the same for the same seed', async () => {
  const order = { skill: 'all-clear', grade: 1, seed: 1001 };
  const scenario = await makeScenario(order);
  expectChecked(scenario);
  expect([scenario.task.skill, scenario.task.pairs, hasLeeway(scenario)]).toEqual(['all-clear', 1, true]);
  expect(scenarioId(await makeScenario(order))).toBe(scenarioId(scenario));
  expect(entryOf(scenarioId(scenario))).toBeUndefined();
});

test('the search for one can be stopped', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await expect(makeScenario({ skill: 'finish', grade: 3, seed: 1 }, options)).rejects.toThrow(/abort/i);
});

/** The second seat has the slip, so that the sides must change places. */
function slipOf(own, opponent, made, better) {
  const sides = [
    { queue: ['GB', 'GB', 'GB'], ...opponent },
    { queue: ['RY', 'GB', 'GB'], ...own }
  ];
  const { chapter, cursor } = after(setUp(sides), playAtOnce(1, [at(made)]));
  return scenarioOfSlip({
    chapter,
    line: lineInView(chapter, cursor),
    seat: 1,
    frame: 0,
    better: [at(better)]
  });
}

test.each([
  [{ kind: 'finish', longest: 5 }, { rows: FIVE }, { rows: OJAMA(10) }],
  [{ kind: 'attack', ojama: 30, links: 0 }, { rows: FIVE }, {}],
  [{ kind: 'answer', left: 6, links: 0 }, { rows: FIVE, tray: 40 }, {}]
])('a slip sets the objective %j', async (objective, own, opponent) => {
  const scenario = await slipOf(own, opponent, '4u', '1u');
  expect(scenario.task).toMatchObject({ objective, seat: 0, solution: [at('1u')] });
  expectChecked(scenario);
  expect(judge(scenario, untimed([at('4u')])).verdict).toBe('failed');
});

test('a slip makes no scenario if its own move would win it, or if the better one reaches nothing', async () => {
  expect(await slipOf({ rows: FIVE }, { rows: OJAMA(10) }, '1u', '1u')).toBeUndefined();
  expect(await slipOf({ rows: FIVE }, { rows: OJAMA(10) }, '4u', '6u')).toBeUndefined();
});
