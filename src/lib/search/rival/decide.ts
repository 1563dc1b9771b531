import { COLUMNS, type Field } from '../../engine/field.ts';
import type { Placement } from '../../engine/pair.ts';
import { ALL_CLEAR_POINTS } from '../../engine/scoring/scoring.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import type { SearchOptions } from '../kernel/slices.ts';
import { suggest } from '../coach/suggest.ts';
import { triggersOf } from '../coach/triggers.ts';
import { BEARABLE, toChoke } from '../race/drops.ts';
import { LEVELS, type Level, type LevelName } from './levels.ts';

/** While a chain runs, its target goes on building. Theirs is assumed to grow this many times. */
const GROWTH = 2.5;

function framesAMove({ reaction, press, softDrop }: Level, field: Field): number {
  return reaction + 2 * press + (softDrop ? 2.5 : 25) * (toChoke(field) / COLUMNS) + 24;
}

/** Placements for the pair in hand, best first. The coach's search does the building and digging; this sets its aim and deadline. */
export async function decide(
  { situation, level: name }: { situation: Situation; level: LevelName },
  options: SearchOptions = {}
): Promise<Placement[]> {
  const level: Level = LEVELS[name];
  const { rate, own, opponent } = situation;
  const { field, pairs, tray } = own;
  const credit = own.credit + (own.allClear ? ALL_CLEAR_POINTS : 0);
  const running = opponent.running ?? { ojama: 0, frames: 0 };
  // The opponent's tray once their running chain has offset it. Below 0, the rest is on its way here.
  const uncancelled = waitingIn(opponent.tray) - running.ojama;
  const incoming = waitingIn(tray) + (level.reads ? Math.max(0, -uncancelled) : 0);
  const theirChain = level.reads ? (triggersOf(await sharedKernel(), opponent.field)[0]?.score ?? 0) : 0;
  const toFinish =
    GROWTH * theirChain + (toChoke(opponent.field) + 2 * COLUMNS - Math.max(0, uncancelled)) * rate;
  // An opponent with little on the field has the most to gain from the time that a chain takes.
  const buried = opponent.field.filter((cell) => cell === 'O').length >= 3 * COLUMNS;
  const spent = running.ojama > 0 || tray.coming > 0;
  let target = level.reads && (buried || spent) ? Math.min(level.ambition, toFinish) : level.ambition;
  let { depth } = level.budget;

  if (incoming > BEARABLE || (incoming && incoming >= toChoke(field) - 2 * COLUMNS)) {
    const movesLeft =
      tray.final > BEARABLE || !running.frames
        ? 1
        : 1 + Math.floor(running.frames / framesAMove(level, field));
    target += incoming * rate;
    depth = Math.min(depth, movesLeft);
  }
  const ranked = await suggest(field, pairs, {
    ...options,
    budget: { ...level.budget, depth },
    target: Math.max(1, target - credit)
  });
  return ranked.map(({ placement }) => placement);
}
