import type { Placement } from '../../../engine/pair.ts';
import { pairMove } from '../../../engine/move.ts';
import { isChoked } from '../../../engine/movement.ts';
import { playMove, startPosition } from '../../../engine/play.ts';
import { scatteredRandom, type Random } from '../../../engine/random.ts';
import { DEFAULT_RATE } from '../../../engine/scoring/ojama.ts';
import { SEED_COUNT } from '../../../engine/sequence.ts';
import { VISIBLE_PAIRS, pairsFrom } from '../../../engine/supply.ts';
import type { Situation } from '../../../game/situation.ts';
import { EMPTY_TRAY } from '../../../game/tray.ts';
import { sharedKernel } from '../../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../../search/kernel/slices.ts';
import { decide } from '../../../search/rival/decide.ts';
import { makeChapter, setupOf } from '../../../study/study.ts';
import { TRAINING_RULES } from '../../rules.ts';
import { questioner } from './questions.ts';
import { NO, QUESTIONS, YES, type QuestionKind, type Watch, type WatchQuestion } from './round.ts';

const RIVAL = { level: 'club', character: 'builder' } as const;
/** No question comes sooner in a game, or later. */
const [FIRST_MOVE, LAST_MOVE] = [13, 30];
/** How many of its moves the opponent is watched for. */
const WATCHED = { least: 4, most: 7 };

/** Most fields hold some 2-chain. Up to this many are passed over, or it would nearly always be the quickest attack. */
const PASSED_OVER = 6;

interface Wanted {
  kind: QuestionKind;
  takes: (answer: number) => boolean;
}

/** Two answers are yes and two are no, so that neither passes when it is always given. */
function wantedIn(random: Random): Wanted[] {
  let passes = random.below(PASSED_OVER + 1);
  return random.shuffled<Wanted>([
    { kind: 'length', takes: () => true },
    { kind: 'quickest', takes: (answer) => answer !== 2 || passes-- <= 0 },
    ...random.shuffled([YES, YES, NO, NO]).map((wished, nth): Wanted => ({
      kind: nth % 2 ? 'ready' : 'harass',
      takes: (answer) => answer === wished
    }))
  ]);
}

/** The first of the wanted questions that can be asked, which is then wanted no more. */
function takeQuestion(wanted: Wanted[], ask: ReturnType<typeof questioner>): WatchQuestion | undefined {
  for (const [nth, { kind, takes }] of wanted.entries()) {
    const question = ask(kind);
    if (!question || !takes(question.answer)) continue;
    wanted.splice(nth, 1);
    return question;
  }
}

/** A player on the pairs of `seed`. It stops by placing nothing. */
interface Game {
  seed: number;
  place: (situation: Situation, nth: number) => Promise<Placement | undefined>;
}

const rivalGame = (seed: number): Game => ({
  seed,
  place: async (situation, nth) => (await decide({ ...RIVAL, situation, seed: seed + nth }))[0]
});

/** It builds against its own likeness, which gives it no reason to fire. The game ends if it attacks all the same. */
async function* momentsOf({
  seed,
  place
}: Game): AsyncGenerator<{ situation: Situation; placements: Placement[] }> {
  const setup = setupOf(makeChapter({ deal: { seed, colours: 4 }, rules: TRAINING_RULES }));
  let position = startPosition(setup);
  let placements: Placement[] = [];
  while (placements.length <= LAST_MOVE && position.bestChain < 2) {
    const { field, next, carried: credit, allClearHeld: allClear } = position;
    if (allClear || isChoked(field)) return;
    const own = { field, pairs: pairsFrom(setup, next, VISIBLE_PAIRS), credit, allClear, tray: EMPTY_TRAY };
    const situation = { rate: DEFAULT_RATE, own, opponent: own };
    yield { situation, placements };
    const placement = await place(situation, next);
    if (!placement) return;
    placements = [...placements, placement];
    position = playMove(setup, position, pairMove(placement)).after;
  }
}

/** The same seed gives the same round. A watch goes on from the one before wherever that game has another question to ask. */
export async function makeWatchRound(
  { seed }: { seed: number },
  options: SearchOptions = {},
  gameFor: (seed: number) => Game = rivalGame
): Promise<Watch[]> {
  const kernel = await sharedKernel();
  const random = scatteredRandom(seed);
  const wanted = wantedIn(random);
  const round: Watch[] = [];
  while (wanted.length) {
    const game = gameFor(random.below(SEED_COUNT));
    let last = FIRST_MOVE - WATCHED.least + random.below(WATCHED.least);
    for await (const { situation, placements } of momentsOf(game)) {
      await pause(options, round.length / QUESTIONS);
      const moves = placements.length;
      if (moves < last + WATCHED.least) continue;
      const question = takeQuestion(wanted, questioner(kernel, situation, random));
      if (!question) continue;
      round.push({ seed: game.seed, placements, from: Math.max(last, moves - WATCHED.most), question });
      last = moves;
      if (!wanted.length) break;
    }
  }
  // The rarest answers are found last, which their place in the round must not give away.
  const games = random.shuffled([...new Set(round.map((watch) => watch.seed))]);
  return games.flatMap((game) => round.filter((watch) => watch.seed === game));
}
