// The rival against other programs. The referee and those programs are not part of this project.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as engine from '../../../src/lib/index.ts';
import { report, whole } from '../report.ts';

const REFEREE = '../shared/rivals/series.mjs';
const SERIES = [
  { players: ['advise', 'ama'], rounds: 200, target: '65%, no more CPU time, Brier score 0.20' },
  { players: ['advise:deep', 'ama:250x16'], rounds: 60, target: '60%, no more CPU time' },
  { players: ['advise', 'release-2'], rounds: 200, target: '70%' }
];

export default async function (): Promise<void> {
  if (!existsSync(REFEREE)) return report('Skipped', `there is no ${REFEREE}`);
  const { playSeries } = await import(pathToFileURL(REFEREE).href);
  for (const { players, rounds, target } of SERIES) {
    const seeds = [...Array(Math.min(rounds, Number(process.env.SEEDS ?? rounds))).keys()];
    const { wins, ms, brier } = await playSeries(engine, players, seeds);
    report(
      `${players.join(' against ')}, ${seeds.length} rounds`,
      `${whole((100 * wins) / seeds.length)}%, ${ms.join(' and ')} ms, Brier ${brier.toFixed(3)} `,
      target
    );
  }
}
