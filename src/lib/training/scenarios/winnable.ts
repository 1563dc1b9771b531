// Whether an author's scenario can be won.
import type { Placement } from '../../engine/pair.ts';
import { sharedKernel } from '../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../search/kernel/slices.ts';
import { judge } from './judge.ts';
import { isSure } from './luck.ts';
import { plainBuilding } from './plain.ts';
import { untimed, type Scenario } from './scenario.ts';
import { solve } from './solve.ts';

export interface Winnable {
  /** A way that the judge passes, or none if none was found. */
  solution: Placement[];
  /** It needs only the pairs in view, and no luck with the ojama. */
  isSure: boolean;
  /** Building on regardless wins too. */
  isPlain: boolean;
}

function winningPart(scenario: Scenario, placements: readonly Placement[]): Placement[][] {
  const { verdict, moves } = judge(scenario, untimed(placements));
  return verdict === 'solved' ? [placements.slice(0, moves.length)] : [];
}

/** A sure way comes before any other. Among equals, the author's own `played` moves come first, then the stored solution. */
export async function winnable(
  { scenario, played }: { scenario: Scenario; played: Placement[] },
  { signal }: SearchOptions = {}
): Promise<Winnable> {
  await pause({ signal }, 0);
  const plain = winningPart(scenario, plainBuilding(scenario));
  const known = [played, scenario.task.solution].flatMap((way) => winningPart(scenario, way)).concat(plain);
  await pause({ signal }, 0);
  const sure = known.find((way) => isSure(scenario, way)) ?? solve(await sharedKernel(), scenario).lines[0];
  return { solution: sure ?? known[0] ?? [], isSure: Boolean(sure), isPlain: plain.length > 0 };
}
