import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { landOjama, landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked, legalPlacements } from '../../../src/lib/engine/movement.ts';
import { PLACEMENTS } from '../../../src/lib/engine/pair.ts';
import { pairDue } from '../../../src/lib/engine/play.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { DEFAULT_HANDLING } from '../../../src/lib/game/input.ts';
import { advance, totalOf } from '../../../src/lib/game/match.ts';
import { beginMove, tickPlayer, tickScenes } from '../../../src/lib/game/player.ts';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { steer } from '../../../src/lib/game/steering.ts';
import { waitingIn } from '../../../src/lib/game/tray.ts';
import { playAtOnce } from '../../../src/lib/match/commands.ts';
import { decisionsOf } from '../../../src/lib/match/decisions.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { endOf, matchAt, timelineOf } from '../../../src/lib/match/timeline.ts';
import { mainChain } from '../../../src/lib/reading/main-chain.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { everyDrop, toChoke } from '../../../src/lib/search/race/drops.ts';
import { SKILLS } from '../../../src/lib/study/task.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { aftermath } from '../../../src/lib/training/scenarios/aftermath.ts';
import { cutScenario } from '../../../src/lib/training/scenarios/cut.ts';
import { judge } from '../../../src/lib/training/scenarios/judge.ts';
import { liveMatch, startLive, tickLive } from '../../../src/lib/training/scenarios/live.ts';
import { isSure } from '../../../src/lib/training/scenarios/luck.ts';
import { plainBuilding, plainPlacements } from '../../../src/lib/training/scenarios/plain.ts';
import { scenarioId, scenarioOfId } from '../../../src/lib/training/scenarios/scenario-id.ts';
import { chapterOfPlay, untimed, withTask } from '../../../src/lib/training/scenarios/scenario.ts';
import { doubleOf, turnsOf } from '../../../src/lib/training/scenarios/shapes.ts';
import { solve } from '../../../src/lib/training/scenarios/solve.ts';
import frozen from '../../frozen/scenarios-2.json';
import { board } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';
import { FIVE, OJAMA, after, replayOf, setUp } from '../../support/set-matches.ts';

const kernel = await sharedKernel();
const up = (column) => ({ column, direction: 'up' });
const linksOf = (field) => (isChoked(field) ? 0 : mainChain(field, TSU_RULES).chain.links.length);
const figuresOf = ({ checks }) => Object.fromEntries(checks.map(({ figure, reached }) => [figure, reached]));
const handOf = (timeline, seat) => endOf(timeline).sides[seat].player;

/** Every pair of some rounds, at a rate at which short chains hurt. */
const MOMENTS = [1, 2, 3, 4].flatMap((seed) => {
  const round = liveRound({ seed, colours: 4, startRate: 20, marginStart: 96 }, 2500).at(-1);
  const chapter = chapterOfRound(round, '', ['', '']);
  const timeline = timelineOf(chapter, chapter.tree);
  return decisionsOf(timeline).map((decision) => ({ chapter, timeline, ...decision }));
});
const THREATENED = MOMENTS.filter(({ match, seat }) => situationOf(match, seat).opponent.running?.ojama > 3);
const ARMED = MOMENTS.filter(({ played }) => played?.turn.chain.ojama >= 3);
const LETHAL = ARMED.filter(
  ({ played, match, seat }) => played.turn.chain.ojama >= toChoke(situationOf(match, seat).opponent.field)
);
const anyMoment = fc.oneof(...[MOMENTS, THREATENED, ARMED].map((some) => fc.constantFrom(...some)));

const kindOf = (kind, figures) =>
  fc.record({ kind: fc.constant(kind), ...figures }, { noNullPrototype: true });
const some = (most) => fc.integer({ min: 1, max: most });
const ownObjective = fc.oneof(
  kindOf('hold', { links: some(3) }),
  kindOf('answer', { left: fc.nat(12), links: some(2) }),
  kindOf('fire', { ojama: some(20), links: some(2) })
);
const anyObjective = fc.oneof(
  ownObjective,
  kindOf('hold', { links: some(2), shape: fc.constantFrom('double', 'secondTurn') }),
  kindOf('attack', { ojama: some(12), links: fc.nat(1) }),
  kindOf('finish', { longest: some(4) })
);
const cut = ({ chapter, timeline, seat, frame }, objective, pairs) =>
  cutScenario(chapter, timeline, seat, frame, { skill: 'answer', pairs, objective });

const scenarioOf = (sides, objective, pairs = 1) => ({
  ...setUp(sides).chapter,
  task: { kind: 'scenario', skill: 'harass', seat: 0, from: 0, pairs, objective, solution: [] }
});

/** The match page's own way of playing a move, from the instant `frame`. */
const playedIn = (chapter, seat, placements, frame) =>
  replayOf(after({ chapter, cursor: { ...START_VIEW, frame } }, playAtOnce(seat, placements)));

describe('a scenario that is cut from a match', () => {
  test('starts on all that its player saw there', () => {
    fc.assert(
      fc.property(anyMoment, (moment) => {
        const scenario = cut(moment, { kind: 'hold', links: 1 }, 3);
        const match = matchAt(judge(scenario, []).timeline, scenario.task.from);
        const { own, opponent } = situationOf(moment.match, moment.seat);
        expect(situationOf(match, 0)).toMatchObject({ own, opponent });
      }),
      { numRuns: 60 }
    );
  });

  test('comes back whole from its id', () => {
    const solutions = fc.array(fc.constantFrom(...PLACEMENTS), { maxLength: 3 });
    fc.assert(
      fc.property(
        anyMoment,
        anyObjective,
        fc.constantFrom(...SKILLS),
        solutions,
        (moment, aim, skill, solution) => {
          const scenario = withTask(cut(moment, aim, 3), { skill, solution });
          expect(scenarioOfId(scenarioId(scenario))).toEqual(scenario);
        }
      ),
      { numRuns: 40 }
    );
    expect(scenarioOfId('RR|chain')).toBeUndefined();
  });
});

test.each(frozen)('a released id keeps its task: $task.skill', ({ id, task }) => {
  const scenario = scenarioOfId(id);
  expect([scenario.task, scenarioId(scenario)]).toEqual([task, id]);
});

test('for every placement, the verdict and its figures are those of the match played out', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anyMoment, ownObjective, (moment, aim) => {
      const scenario = cut(moment, aim, 1);
      for (const placement of legalPlacements(moment.match.sides[moment.seat].player.position.field)) {
        const timeline = playedIn(scenario, 0, [placement], scenario.task.from);
        const [before, end] = [matchAt(timeline, scenario.task.from).sides[0], endOf(timeline).sides[0]];
        const { field } = end.player.position;
        const { links, ojama } = end.turns.findLast(({ turn }) => turn.pair).turn.chain;
        const left = totalOf(end, 'taken') - totalOf(before, 'taken') + waitingIn(end.tray);
        const kept = Math.min(
          ...everyDrop(waitingIn(end.tray)).map((drop) => linksOf(landOjama(field, drop).field))
        );
        const [isMet, figures] = {
          hold: [kept >= aim.links, { links: kept }],
          answer: [left <= aim.left && kept >= aim.links, { left }],
          fire: [
            ojama >= Math.max(3, aim.ojama) && links.length >= aim.links,
            { made: ojama < 3 ? 0 : ojama }
          ]
        }[aim.kind];
        const play = judge(scenario, [{ placement }]);
        expect(play.verdict).toBe(isMet && !isChoked(field) ? 'solved' : 'failed');
        expect(figuresOf(play)).toMatchObject(figures);
        verdicts.add(`${aim.kind} ${play.verdict}`);
      }
    }),
    { numRuns: 20 }
  );
  expect(verdicts.size).toBe(6);
});

test('no reply does better than the one that an attack is judged against', () => {
  let answered = 0;
  fc.assert(
    fc.property(fc.constantFrom(...ARMED), (moment) => {
      // With two pairs left to the opponent, every reply can be played out.
      const { sides } = moment.match;
      const [own, theirs] = [moment.seat, 1 - moment.seat].map((seat) => {
        const { setup, position } = sides[seat].player;
        const queue = [0, 1].map((nth) => pairDue(setup, { ...position, next: position.next + nth }));
        return { field: position.field, queue };
      });
      fc.pre(!isChoked(theirs.field));
      const base = scenarioOf([{}, {}], { kind: 'attack', ojama: 1, links: 0 });
      const scenario = { ...base, sides: [own, theirs], rules: moment.chapter.rules };
      const moves = [{ placement: moment.played.node.move.placement, frame: 1 }];
      const attack = judge(scenario, moves);
      fc.pre(attack.shot !== undefined);
      const fired = { ...scenario, tree: [{ ...attack.shot.node, id: 1 }] };
      const outcomes = distinctPlacements(theirs.field, theirs.queue[0])
        .flatMap((first) => [[first], ...PLACEMENTS.map((second) => [first, second])])
        .map((line) => {
          const timeline = playedIn(fired, 1, line, 0);
          const side = endOf(timeline).sides[1];
          const last = side.turns.findLast(({ turn }) => turn.pair);
          const through = totalOf(side, 'taken') + waitingIn(side.tray);
          const lethal = totalOf(side, 'taken', last.frame) + toChoke(last.turn.after.field);
          return { through, spare: through - Math.max(1, lethal) };
        });
      expect(figuresOf(attack).through).toBe(Math.min(...outcomes.map(({ through }) => through)));
      const finish = judge(withTask(scenario, { objective: { kind: 'finish', longest: 19 } }), moves);
      expect(finish.checks[0].met).toBe(outcomes.every(({ spare }) => spare >= 0));
      answered += Number(Boolean(attack.reply));
    }),
    { numRuns: 6 }
  );
  expect(answered).toBeGreaterThan(0);
});

test('real time is the live match, frame by frame', () => {
  const wishes = fc.array(fc.constantFrom(...PLACEMENTS), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(anyMoment, ownObjective, wishes, fc.nat(40), (moment, aim, line, reaction) => {
      const scenario = cut(moment, aim, 3);
      let live = startLive(scenario, DEFAULT_HANDLING);
      let match = liveMatch(live);
      const script = live.play.timeline.moves.filter(({ seat, landed }) => seat && landed > live.frame);
      const seen = ({ sides }) => sides.map(({ player, tray }) => [player.position, tray]);
      // Ojama on the opponent would put its script back.
      while (live.play.verdict === 'playing' && !waitingIn(match.sides[1].tray)) {
        const [wish, age] = [line[live.play.moves.length], live.frame - live.play.now];
        const input = steer(match.sides[0].player, [wish], age, { reaction, press: 2, softDrop: true });
        const due = script.find(({ landed }) => landed === match.frame + 1);
        match = advance(match, {
          tick(seat, player, rate) {
            if (!seat) return tickPlayer(player, input, rate);
            return player.falling ? (due ? beginMove(player, due.turn.move) : player) : tickScenes(player);
          },
          between: (_, drop) => drop
        });
        live = tickLive(live, input);
        const shown = liveMatch(live);
        expect(shown.sides[0].player.falling).toEqual(match.sides[0].player.falling);
        if (live.frame % 16 === 0 || live.play.verdict !== 'playing')
          expect(seen(shown)).toEqual(seen(match));
      }
      expect(judge(scenario, live.play.moves).checks).toEqual(live.play.checks);
    }),
    { numRuns: 25 }
  );
});

test.each([
  [{ kind: 'hold', links: 2 }, 1, MOMENTS],
  [{ kind: 'answer', left: 6, links: 1 }, 1, THREATENED],
  [{ kind: 'fire', ojama: 5, links: 2 }, 2, ARMED],
  [{ kind: 'attack', ojama: 3, links: 0 }, 1, LETHAL],
  [{ kind: 'finish', longest: 9 }, 1, LETHAL]
])('the solver finds each sure win, and nothing else: %j', (aim, pairs, moments) => {
  let wins = 0;
  fc.assert(
    fc.property(fc.constantFrom(...moments), (moment) => {
      const scenario = cut(moment, aim, pairs);
      const linesFrom = (line) => {
        const { verdict, timeline } = judge(scenario, untimed(line));
        if (verdict !== 'playing') return [line];
        const { setup, position } = handOf(timeline, 0);
        return distinctPlacements(position.field, pairDue(setup, position)).flatMap((next) =>
          linesFrom([...line, next])
        );
      };
      const sure = linesFrom([]).filter((line) => isSure(scenario, line));
      const { lines, share } = solve(kernel, scenario, Infinity);
      expect(lines).toEqual(sure.toSorted((a, b) => a.length - b.length));
      expect(share > 0).toBe(sure.length > 0);
      wins += Number(sure.length > 0);
    }),
    { numRuns: pairs > 1 ? 2 : 5 }
  );
  expect(wins).toBeGreaterThan(0);
});

test('after plain building, all the ojama lands, and the moves that were made stand', () => {
  fc.assert(
    fc.property(anyMoment, ownObjective, (moment, aim) => {
      const scenario = cut(moment, aim, 3);
      const play = judge(scenario, untimed(plainBuilding(scenario)));
      const { timeline, until } = aftermath(scenario, play);
      const { sides, winner } = matchAt(timeline, until);
      const own = ({ moves }) =>
        moves.filter(({ seat, landed }) => !seat && landed <= play.now).map(({ turn }) => turn.after);
      expect(play.verdict).not.toBe('playing');
      expect(own(timeline)).toEqual(own(play.timeline));
      expect(winner !== undefined || sides.every(({ tray }) => !waitingIn(tray))).toBe(true);
      const written = chapterOfPlay(scenario, timeline);
      expect(endOf(timelineOf(written, written.tree)).frame).toBe(endOf(timeline).frame);
    }),
    { numRuns: 40 }
  );
});

describe('set positions', () => {
  const five = { rows: FIVE, queue: ['RY', 'GB', 'GB'] };

  test('an attack fails against a reply that the script does not make', () => {
    const aim = { kind: 'attack', ojama: 7, links: 0 };
    const against = (queue) => judge(scenarioOf([five, { rows: FIVE, queue }], aim), untimed([up(1)]));
    expect(against(['PP', 'PP', 'RY'])).toMatchObject({ verdict: 'failed', reply: { links: 5 } });
    expect(against(['PP', 'PP', 'PP', 'RY']).verdict).toBe('solved');
  });

  test('a finish must be lethal, and short enough', () => {
    const verdictOf = (rows, longest) =>
      judge(scenarioOf([five, { rows, queue: ['RG', 'BY'] }], { kind: 'finish', longest }), untimed([up(1)]))
        .verdict;
    expect([verdictOf(OJAMA(1).slice(1), 5), verdictOf('', 5), verdictOf(OJAMA(1).slice(1), 4)]).toEqual([
      'solved',
      'failed',
      'failed'
    ]);
  });

  test('an opponent who chokes while the shot is running has not answered it', () => {
    const buried = { rows: `..O.../..O...${OJAMA(9)}`, queue: ['PP', 'PP'], tray: 6 };
    const scenario = scenarioOf([five, buried], { kind: 'finish', longest: 5 });
    const scripted = {
      ...scenario,
      tree: playedIn(scenario, 1, [up(6)], 0)
        .moves.slice(0, 1)
        .map(({ node }) => node)
    };
    const play = judge(scripted, untimed([up(1)]));
    expect(endOf(play.timeline).frame).toBeLessThan(play.shot.ended);
    expect([play.verdict, figuresOf(play).lethal]).toEqual(['solved', play.shot.turn.chain.ojama]);
  });

  test('a win that depends on where one ojama falls is not sure', () => {
    // Only a red on the floor of column 1 sets off the 2-chain.
    const own = { rows: '.OOOOO/.OGGOO/.RRRGG', queue: ['PY'], tray: 1 };
    const scenario = scenarioOf([own, five], { kind: 'hold', links: 2 });
    const verdicts = everyDrop(1).map(({ ojama }) => judge(scenario, [{ placement: up(6), ojama }]).verdict);
    expect(verdicts).toEqual(['failed', 'solved', 'solved', 'solved', 'solved', 'solved']);
    expect([judge(scenario, untimed([up(6)])).verdict, isSure(scenario, [up(6)])]).toEqual(['solved', false]);
  });

  test('firing the main chain does not answer an attack, and ends the try', () => {
    const scenario = scenarioOf([{ ...five, tray: 12 }, five], { kind: 'answer', left: 6, links: 5 }, 3);
    const play = judge(scenario, untimed([up(1), up(2)]));
    expect([play.verdict, play.moves.length, figuresOf(play).left]).toEqual(['failed', 1, 0]);
  });

  test('the pair that lets the last ojama fall does not spoil the chain that was judged', () => {
    const own = { rows: '.OOOOO/.OGGOO/.RRRGG', queue: ['PY', 'PY', 'PY'], deal: { seed: 1, colours: 4 } };
    const set = setUp([own, { rows: 'RRR...', queue: ['RY'], carried: 60 }]);
    const fired = chapterOfPlay(set.chapter, playedIn(set.chapter, 1, [up(4)], 0));
    const scenario = { ...fired, task: scenarioOf([], { kind: 'answer', left: 6, links: 1 }).task };
    const play = judge(scenario, untimed([up(6)]));
    const { player, tray } = endOf(aftermath(scenario, play).timeline).sides[0];
    expect([play.verdict, player.position.moves, waitingIn(tray)]).toEqual(['solved', 2, 0]);
    expect([plainPlacements(handOf(play.timeline, 0))[0].column, linksOf(player.position.field)]).toEqual([
      1, 2
    ]);
  });

  test('a chain comes too late once ojama has fallen', () => {
    const scenario = scenarioOf([{ ...five, tray: 6 }, five], { kind: 'fire', ojama: 0, links: 5 }, 3);
    expect(judge(scenario, untimed([up(1)])).verdict).toBe('solved');
    expect(judge(scenario, untimed([up(6)]))).toMatchObject({ verdict: 'failed', incoming: 6 });
  });

  test('a 2-double is two links, the second of two groups', () => {
    const field = board('GB..../RRR.../GBO.../GBO.../GBO...');
    const fired = resolveChain(landPair(field, 'RY', up(3)).field, TSU_RULES);
    expect(fired.links.map(({ groups }) => groups.length)).toEqual([1, 2]);
    expect([doubleOf(field) !== undefined, doubleOf(board(FIVE))]).toEqual([true, undefined]);
  });

  test('turns are counted wall by wall', () => {
    const twice = 'R...../G...../R....Y/PPY.RG/PRP.GG/RRYPYR/GPYRYR/GGYRYG/RRRGGY/PPYYYG';
    expect(['', FIVE, 'GRY.../GGRYY./RRYBB.', twice].map((rows) => turnsOf(board(rows)))).toEqual([
      0, 0, 1, 2
    ]);
  });
});
