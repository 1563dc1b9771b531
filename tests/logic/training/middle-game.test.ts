import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { sameField } from '../../../src/lib/engine/field.ts';
import { isLegal } from '../../../src/lib/engine/movement.ts';
import { matchAt } from '../../../src/lib/match/timeline.ts';
import { SKILLS } from '../../../src/lib/study/task.ts';
import { COURSE, isDone, isRung, nextStop, skillStep } from '../../../src/lib/training/course/course.ts';
import { LESSONS } from '../../../src/lib/training/course/lessons/index.ts';
import { numberedChain } from '../../../src/lib/training/course/skills/clip.ts';
import { SKILL_LESSONS } from '../../../src/lib/training/course/skills/index.ts';
import { stopOfSkill } from '../../../src/lib/training/course/skills/stops.ts';
import { toReplay } from '../../../src/lib/training/progress/progress.ts';
import { skillStanding } from '../../../src/lib/training/progress/skill-standings.ts';
import { dueTasks, planToday } from '../../../src/lib/training/progress/today.ts';
import { TRAINING_RULES } from '../../../src/lib/training/rules.ts';
import { judge } from '../../../src/lib/training/scenarios/judge.ts';
import { plainBuilding } from '../../../src/lib/training/scenarios/plain.ts';
import { scenarioId } from '../../../src/lib/training/scenarios/scenario-id.ts';
import { untimed, withTask } from '../../../src/lib/training/scenarios/scenario.ts';
import { doubleOf, turnsOf } from '../../../src/lib/training/scenarios/shapes.ts';
import frozen from '../../frozen/progress-scenarios-2.json';
import { logOf } from '../../support/progress.ts';

const DAY = 86_400_000;
const dayOf = (time) => Math.floor(time / DAY);
const STEPS = Object.fromEntries(SKILLS.map((skill) => [skill, SKILL_LESSONS[skill]()]));
const clipsOf = (skill) => STEPS[skill].filter(({ kind }) => kind === 'slide');
const scenarioOf = (skill) => STEPS[skill].at(-1).scenario;
const endOf = ({ timeline, until }) => matchAt(timeline, until);
const fieldOf = (clip, seat = 0) => endOf(clip).sides[seat].player.position.field;

describe.each(SKILLS)('the lesson on %s', (skill) => {
  test('plays legal moves on fields that stand, and numbers chains that are there', () => {
    for (const clip of clipsOf(skill)) {
      for (const { field } of clip.chapter.sides)
        expect(sameField(resolveChain(field, TRAINING_RULES).field, field)).toBe(true);
      for (const { before, turn } of clip.timeline.moves)
        if (turn.move.kind === 'pair') expect(isLegal(before, turn.move.placement)).toBe(true);
      for (const seat of [0, 1]) expect(!numberedChain(clip, seat)).toBe(!clip.numbered?.[seat]);
    }
  });

  test('gives the same figures in both languages', () => {
    // Japanese writes "one" and "two" as digits, and English the size of a row as a word.
    const figuresIn = (text) =>
      new Set(text.match(/[\d.]*\d/g)?.filter((n) => !['1', '2', '3', '6'].includes(n)));
    for (const { says } of STEPS[skill]) {
      expect(figuresIn(says[1])).toEqual(figuresIn(says[0]));
      expect(says[0]).not.toMatch(/\b0\b/);
    }
  });

  test('ends with a scenario that its own moves win, and plain building does not', () => {
    const scenario = scenarioOf(skill);
    const { verdict, moves } = judge(scenario, untimed(scenario.task.solution));
    expect([scenario.task.skill, verdict, moves.length]).toEqual([skill, 'solved', scenario.task.pairs]);
    expect(judge(scenario, untimed(plainBuilding(scenario))).verdict).toBe('failed');
  });
});

describe('what the lessons say', () => {
  test.each([
    ['second-turn', [[{ held: 8 }], [{ held: 9 }], [{ held: 10 }], [{ links: 10, ojama: 526 }]]],
    ['sub-chain', [[{ held: 5 }], [{ held: 5 }], [{ links: 2, ojama: 13, held: 5 }, { fallen: 13 }]]],
    [
      'harass',
      [
        [{}, { held: 5 }],
        [{ held: 5 }, { fallen: 13, held: 0 }],
        [{ fallen: 0 }, { links: 2, waiting: 0, held: 5 }]
      ]
    ],
    [
      'answer',
      [
        [{ fallen: 13, held: 0 }, { links: 2 }],
        [{ links: 5 }, { held: 5 }],
        [{ fallen: 0, waiting: 0, held: 5 }]
      ]
    ],
    ['dig', [[{ fallen: 7, held: 1 }], [{ fallen: 7, held: 6 }], [{ links: 1, held: 5 }]]],
    [
      'extend',
      [
        [
          { links: 5, fallen: 0, waiting: 0 },
          { links: 5, waiting: 0 }
        ],
        [{ links: 6, fallen: 0 }, { waiting: 55 }],
        [{ links: 0, fallen: 30 }]
      ]
    ],
    [
      'second-chain',
      [
        [{ links: 5 }, { links: 6 }],
        [{ fallen: 30, waiting: 24 }],
        [{ links: 4, ojama: 32, fallen: 22, waiting: 0 }]
      ]
    ],
    [
      'finish',
      [
        [{}, { room: 12, held: 1 }],
        [{ links: 5 }, { links: 7, fallen: 0 }],
        [{ links: 2, ojama: 13 }, { room: 0 }]
      ]
    ],
    [
      'all-clear',
      [[], [{ fallen: 30 }, { links: 2, ojama: 5 + 30 }], [{ links: 4, ojama: 32 + 30 }, { waiting: 27 }]]
    ]
  ])('of %s is what happens', (skill, expected) =>
    expect(clipsOf(skill).map(({ figures }) => figures)).toMatchObject(
      expected.map(([own = {}, other = {}]) => [own, other])
    )
  );

  test('of shapes is read from the fields', () => {
    const turns = clipsOf('second-turn').map((clip) => turnsOf(fieldOf(clip)));
    expect([turns[0], turns[2]]).toEqual([1, 2]);
    expect(clipsOf('sub-chain').map((clip) => doubleOf(fieldOf(clip)))).toEqual([undefined, 5, undefined]);
    const [looking] = clipsOf('harass');
    expect([doubleOf(fieldOf(looking, 1)), numberedChain(looking, 1).trigger.colour]).toEqual([
      undefined,
      'R'
    ]);
    expect(looking.chapter.sides[1].queue.join()).not.toContain('R');
    expect(clipsOf('finish').map((clip) => endOf(clip).winner)).toEqual([undefined, undefined, 0]);
    for (const { player } of endOf(clipsOf('all-clear')[0]).sides)
      expect(player.position.allClearHeld).toBe(true);
  });
});

describe('a skill', () => {
  const stop = stopOfSkill('answer');
  const ids = [1, 2, 3, 4].map((links) =>
    scenarioId(withTask(scenarioOf('answer'), { objective: { kind: 'answer', left: 6, links } }))
  );
  const tried = (item, ok, live = false, day = 1) => ({
    kind: 'scenario',
    item,
    ok,
    live,
    seconds: 5,
    at: day * DAY
  });
  const achieved = (attempts, lessonsDone = []) => ({ lessonsDone, rungs: {}, attempts });

  test('is done after three different wins, one of them in real time', () =>
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...ids), fc.boolean(), fc.boolean())), (tries) => {
        const wins = tries.filter(([, ok]) => ok);
        const log = achieved(tries.map((one) => tried(...one)));
        const done = new Set(wins.map(([id]) => id)).size >= 3 && wins.some(([, , live]) => live);
        expect(COURSE.filter((one) => isDone(one, log))).toEqual(done ? [stop] : []);
        expect(skillStep(stop, log) === undefined).toBe(done);
      })
    ));

  test('asks for its lesson, then for wins, then for real time', () => {
    const wins = ids.slice(0, 3).map((id) => tried(id, true));
    const logs = [achieved([]), achieved([], [stop.id]), achieved(wins.slice(2)), achieved(wins)];
    expect(logs.map((log) => skillStep(stop, log))).toEqual(['lesson', 'wins', 'wins', 'live']);
  });

  test('follows the last rung, in the order of the skills', () => {
    const rungs = Object.fromEntries(COURSE.filter(isRung).map(({ links }) => [links, { passed: true }]));
    expect(nextStop({ lessonsDone: LESSONS.map(({ id }) => id), rungs })).toBe(stopOfSkill(SKILLS[0]));
    expect(COURSE.slice(-SKILLS.length)).toEqual(SKILLS.map(stopOfSkill));
  });

  test('joins Today once it is begun, and a missed scenario comes back the next day', () => {
    const planOn = (day, attempts) =>
      planToday(dueTasks(attempts, day * DAY, dayOf), attempts, day * DAY, dayOf)
        .filter(({ kind }) => kind !== 'puzzle')
        .map(({ item }) => item);
    const attempts = [tried(scenarioId(scenarioOf('harass')), true), tried(ids[0], false)];
    expect([planOn(1, []), planOn(1, attempts), planOn(2, attempts)]).toEqual([
      [],
      ['answer'],
      [ids[0], 'answer']
    ]);
  });
});

test('a log with scenarios, a saved slip and a miss in the counter drill opens whole', () => {
  const { attempts, remembered, lessonsDone } = logOf(frozen);
  expect([attempts, lessonsDone]).toEqual([frozen.attempts, ['skill-answer']]);
  expect(skillStanding(attempts, 'answer')).toMatchObject({ tries: 2, wonLive: new Set([attempts[2].item]) });
  expect(skillStanding(attempts, 'finish').tries).toBe(0);
  expect(toReplay(remembered)).toEqual([{ kind: 'scenario', item: attempts[4].item }]);
  expect(dueTasks(remembered, 1799000000000, dayOf)).toMatchObject([
    { kind: 'drill', item: 'counter' },
    { scenario: { task: { skill: 'finish', objective: { kind: 'finish', longest: 2 } } } }
  ]);
});
