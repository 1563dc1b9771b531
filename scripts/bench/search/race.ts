import { pairMove } from '../../../src/lib/engine/move.ts';
import { playMove } from '../../../src/lib/engine/play.ts';
import { DEFAULT_RATE, MARGIN_START } from '../../../src/lib/engine/scoring/ojama.ts';
import { SEATS, otherSeat } from '../../../src/lib/engine/seat.ts';
import { VISIBLE_PAIRS, pairsFrom } from '../../../src/lib/engine/supply.ts';
import { placementFrames } from '../../../src/lib/engine/timing.ts';
import type { Match } from '../../../src/lib/game/match.ts';
import type { Player } from '../../../src/lib/game/player.ts';
import { turnScenes } from '../../../src/lib/game/turn-scenes.ts';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { lineInView, matchAt, timelineOf } from '../../../src/lib/match/timeline.ts';
import { STRENGTHS } from '../../../src/lib/search/coach/strengths.ts';
import { suggest } from '../../../src/lib/search/coach/suggest.ts';
import { LONG_CHAIN, type Reply } from '../../../src/lib/search/race/exchange.ts';
import { pairsWithin } from '../../../src/lib/search/race/growth.ts';
import { race } from '../../../src/lib/search/race/race.ts';
import { playOut } from '../../games/play-out.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { ms, percentile, report, whole } from '../report.ts';

const ROUNDS = 6;
const EVERY_FRAMES = 120;

type Answered = Pick<Reply, 'links' | 'ojama'>;

async function instantsOf(seed: number): Promise<Match[]> {
  const rules = { seed, colours: 4, startRate: DEFAULT_RATE, marginStart: MARGIN_START } as const;
  const { match } = await playOut(rules, [{ level: 'expert' }, { level: 'expert' }]);
  const chapter = chapterOfRound(match, '', ['', '']);
  const timeline = timelineOf(chapter, lineInView(chapter, START_VIEW));
  return Array.from({ length: match.frame / EVERY_FRAMES }, (_, nth) =>
    matchAt(timeline, nth * EVERY_FRAMES)
  );
}

/** The coach's largest chain on the real pairs, three in view, at best speed. */
async function coachsReply({ setup, position }: Player, deadline: number): Promise<Answered> {
  const best = { links: 0, ojama: 0 };
  for (let frames = 0; frames < deadline;) {
    const { field, next } = position;
    const left = pairsWithin(field, deadline - frames).pairs;
    const budget = { ...STRENGTHS.quick, depth: Math.min(left, STRENGTHS.quick.depth) };
    const [first] = await suggest(field, pairsFrom(setup, next, VISIBLE_PAIRS), { budget, target: 1e9 });
    if (!first) break;
    const turn = playMove(setup, position, pairMove(first.placement));
    const { links, ojama } = turn.chain;
    if (ojama > best.ojama) Object.assign(best, { links: links.length, ojama });
    if (links.length >= LONG_CHAIN) break;
    frames += turnScenes(turn).reduce(
      (sum, scene) => sum + scene.frames,
      placementFrames(field, first.placement)
    );
    position = turn.after;
  }
  return best;
}

export default async function (): Promise<void> {
  const times: number[] = [];
  const compared: { said: Answered; real: Answered }[] = [];
  for (let seed = 0; seed < ROUNDS; seed++)
    for (const match of await instantsOf(seed)) {
      const start = performance.now();
      const racers = await race(situationOf(match, 0));
      times.push(performance.now() - start);
      for (const seat of SEATS) {
        const [main] = racers[seat].exchanges;
        const { player, tray } = match.sides[otherSeat(seat)];
        if (main?.attack.links >= LONG_CHAIN && player.falling && !tray.final)
          compared.push({ said: main.estimate.reply, real: await coachsReply(player, main.attack.over[1]) });
      }
    }
  report(
    `Time at ${whole(times.length)} instants: median, 95th, most`,
    [0.5, 0.95, 1].map((share) => ms(percentile(times, share))).join(', '),
    '300 ms'
  );
  for (const part of ['links', 'ojama'] as const) {
    const mean = (of: 'said' | 'real'): string =>
      (compared.reduce((sum, one) => sum + one[of][part], 0) / compared.length).toFixed(1);
    const errors = compared.map(({ said, real }) => Math.abs(said[part] - real[part]));
    report(
      `Mean ${part} in ${compared.length} replies: said, and played`,
      `${mean('said')}, ${mean('real')} (median error ${percentile(errors, 0.5)})`
    );
  }
}
