import { RUNGS } from '../../../src/lib/training/ladder/ladder.ts';
import { followHelp } from '../../games/rung.ts';
import { report } from '../report.ts';

const SEEDS = 20;

export default async function (): Promise<void> {
  for (const rung of RUNGS.filter(({ links }) => links <= 10)) {
    let wins = 0;
    for (let seed = 1; seed <= SEEDS; seed++) wins += Number((await followHelp(rung, seed)).ending === 'won');
    report(`the help wins rung ${rung.links}`, `${wins} of ${SEEDS}`, '18');
  }
}
