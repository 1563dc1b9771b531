import { DEFAULT_RATE, MARGIN_START } from '../../../src/lib/engine/scoring/ojama.ts';
import { otherSeat, type Both, type Seat } from '../../../src/lib/engine/seat.ts';
import type { Match } from '../../../src/lib/game/match.ts';
import { FRAMES_PER_SECOND } from '../../../src/lib/game/scenes.ts';
import { LONG_CHAIN } from '../../../src/lib/search/race/exchange.ts';
import { CHARACTER_NAMES } from '../../../src/lib/search/rival/characters.ts';
import type { Persona } from '../../../src/lib/search/rival/decide.ts';
import { LEVEL_NAMES } from '../../../src/lib/search/rival/levels.ts';
import { playOut } from '../../games/play-out.ts';
import { percentile, report, whole } from '../report.ts';

const LADDER_ROUNDS = 40;
const CHARACTER_ROUNDS = [
  ['club', 20],
  ['expert', 8]
] as const;
const LEAST_ATTACK = 3;

interface Fired {
  frame: number;
  links: number;
}

async function series(personas: Both<Persona>, count: number): Promise<Match[]> {
  const rounds: Match[] = [];
  for (let seed = 0; seed < count; seed++) {
    const rules = { seed, colours: 4, startRate: DEFAULT_RATE, marginStart: MARGIN_START } as const;
    rounds.push((await playOut(rules, personas)).match);
  }
  return rounds;
}

const attacksIn = ({ sides }: Match, seat: Seat): Fired[] =>
  sides[seat].turns
    .filter(({ turn }) => turn.chain.score >= LEAST_ATTACK * DEFAULT_RATE)
    .map(({ frame, turn }) => ({ frame, links: turn.chain.links.length }));

/** The links of a side's first attack, in the rounds where it attacks first: what it builds when it is left alone. */
const openings = (rounds: Match[], seat: Seat): number[] =>
  rounds.flatMap((round) => {
    const [[own], [other]] = [attacksIn(round, seat), attacksIn(round, otherSeat(seat))];
    return own && own.frame < (other?.frame ?? Infinity) ? [own.links] : [];
  });

const winsIn = (rounds: Match[]): number => rounds.filter(({ winner }) => winner === 0).length;
const mean = (values: number[]): string =>
  (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1);

export async function ladder(): Promise<void> {
  const opened: number[][] = LEVEL_NAMES.map(() => []);
  for (const [below, level] of LEVEL_NAMES.slice(1).entries()) {
    const rounds = await series([{ level }, { level: LEVEL_NAMES[below] }], LADDER_ROUNDS);
    const wins = winsIn(rounds);
    const result = `${wins} of ${LADDER_ROUNDS} (${whole((100 * wins) / LADDER_ROUNDS)}%)`;
    report(`${level} against ${LEVEL_NAMES[below]}`, result, '70%');
    opened[below + 1].push(...openings(rounds, 0));
    opened[below].push(...openings(rounds, 1));
  }
  for (const [nth, links] of opened.entries())
    report(
      `Links when ${LEVEL_NAMES[nth]} attacks first`,
      `median ${percentile(links, 0.5)}, in ${links.length} rounds`
    );
}

/** The builder seldom attacks first, so against it a character shows its own choices. */
export async function characters(): Promise<void> {
  for (const [level, count] of CHARACTER_ROUNDS)
    for (const character of CHARACTER_NAMES) {
      const rounds = await series(
        [
          { level, character },
          { level, character: 'builder' }
        ],
        count
      );
      const attacks = rounds.map((round) => attacksIn(round, 0));
      const mains = attacks.flatMap((fired) => fired.find(({ links }) => links >= LONG_CHAIN) ?? []);
      const shorts = attacks.map((fired) => fired.filter(({ links }) => links < LONG_CHAIN).length);
      const seconds = mean(mains.map(({ frame }) => frame / FRAMES_PER_SECOND));
      report(
        `${level} ${character}, ${winsIn(rounds)} of ${rounds.length} against the builder`,
        `first long chain ${mean(mains.map(({ links }) => links))} links at ${seconds} s, ${mean(shorts)} short attacks a round`
      );
    }
}

export default async function (): Promise<void> {
  await ladder();
  await characters();
}
