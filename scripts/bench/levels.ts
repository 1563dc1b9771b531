import { DEFAULT_RATE, MARGIN_START } from '../../src/lib/engine/scoring/ojama.ts';
import { LEVEL_NAMES } from '../../src/lib/search/rival/levels.ts';
import { playOut } from '../../src/lib/search/rival/play-out.ts';
import { report, whole } from './report.ts';

const MATCHES = 40;

export default async function (): Promise<void> {
  for (const [below, level] of LEVEL_NAMES.slice(1).entries()) {
    let wins = 0;
    for (let seed = 0; seed < MATCHES; seed++) {
      const rules = { seed, colours: 4, startRate: DEFAULT_RATE, marginStart: MARGIN_START } as const;
      wins += Number((await playOut(rules, [level, LEVEL_NAMES[below]])).match.winner === 0);
    }
    report(
      `${level} against ${LEVEL_NAMES[below]}`,
      `${wins} of ${MATCHES} (${whole((100 * wins) / MATCHES)}%)`,
      '70%'
    );
  }
}
