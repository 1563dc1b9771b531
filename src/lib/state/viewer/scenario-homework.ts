import { untrack } from 'svelte';
import { withWorkingSolution } from '$lib/training/scenarios/judge.ts';
import type { Scenario } from '$lib/training/scenarios/scenario.ts';
import { ScenarioRun, type ScenarioServices } from '../training/scenario-run.svelte.ts';
import type { ScenarioTry } from '../training/scenario-try.ts';
import type { SheetKeeper } from './sheet-keeper.svelte.ts';

/** A scenario whose tries go on a reader's sheet. Make one while a component initialises. */
export function scenarioHomework(
  scenario: Scenario,
  keeper: SheetKeeper,
  services: ScenarioServices
): ScenarioRun {
  const hold = ({ moves }: ScenarioTry): void =>
    keeper.hold(moves, run.play.verdict === 'playing' ? 'playing' : 'judged');
  const run: ScenarioRun = new ScenarioRun(
    {
      scenario: withWorkingSolution(scenario),
      hidesWay: true,
      memory: {
        read: () => ({ version: 1, moves: keeper.sheet.moves, inRealTime: false, seconds: 0, counted: [] }),
        write: (kept) => kept && untrack(() => hold(kept))
      },
      onjudged: ({ verdict, moves }) => keeper.endTry(verdict === 'solved' ? 'solved' : 'missed', moves),
      onhint: () => keeper.countHint(run.play.moves),
      onway: () => keeper.endTry('gaveUp', run.play.verdict === 'playing' ? run.play.moves : [])
    },
    services
  );
  return run;
}
