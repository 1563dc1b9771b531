// Where the time of a sprint went. Each frame on its clock goes to one pair and to one use.
import { heightsOf } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { placementIn } from '../../engine/move.ts';
import { turn as turnPair } from '../../engine/movement.ts';
import { DIRECTIONS, childColumn, coloursOf } from '../../engine/pair.ts';
import type { Turn } from '../../engine/play.ts';
import { SOFT_DROP_GAIN } from '../../game/falling.ts';
import type { Player } from '../../game/player.ts';
import { routeTo } from '../../game/steering.ts';
import { inputsOf, type Run } from './run.ts';
import { hundredths, newSprint, tickSprint } from './sprint.ts';

export const USES = ['thinking', 'splits', 'presses', 'pops', 'placing'] as const;
export type Use = (typeof USES)[number];

export interface Spent {
  frames: Record<Use, number>;
  needlessPresses: number;
}
export interface PairSpent extends Spent {
  /** Missing if the run stops while the pair is in the air. */
  turn?: Turn;
  /** Where its halves came to rest. */
  cells: number[];
}

/** The most that one press takes. A longer wait before it is thought. */
export const PRESS_FRAMES = 12;

/** A frame of a field, as it began and as it ended. */
type Step = [before: Player, after: Player];

const framesBy = (count: (use: Use) => number): Spent['frames'] =>
  Object.fromEntries(USES.map((use) => [use, count(use)])) as Spent['frames'];

/** A held key counts once for each column that it moves. `led` is how far a pointer took the pair, with its sign. */
function handsIn([before, after]: Step): { presses: number; led: number } {
  const { turn, shift, way, heldFor } = after.hands;
  const { pose } = before.falling!;
  const heights = heightsOf(before.position.field);
  const turned = turn ? turnPair(heights, pose, turn, before.handling.onePressQuickTurn) : pose;
  const moved = (after.falling?.pose ?? placementIn(after.lastTurn!)).column - turned.column;
  const shifted = shift !== 0 && (moved !== 0 || heldFor === 0);
  return { presses: Math.abs(turn) + Number(shifted), led: way ? 0 : moved };
}

/** A pair of one colour has two placements that leave the same field. */
function fewestPresses({ position: { field } }: Player, turn: Turn): number {
  const made = placementIn(turn);
  const [axis, child] = coloursOf(turn.pair!);
  const swapped = {
    column: childColumn(made),
    direction: DIRECTIONS[(DIRECTIONS.indexOf(made.direction) + 2) % 4]
  };
  const alike = axis === child ? [made, swapped] : [made];
  const heights = heightsOf(field);
  return Math.min(...alike.map((placement) => (routeTo(heights, placement)?.length ?? Infinity) - 1));
}

function useOf([{ falling, scenes }, { hands }]: Step): Use {
  if (falling) return hands.held.down ? 'placing' : 'thinking';
  if (scenes[0].link) return 'pops';
  return scenes[0].falls ? 'splits' : 'placing';
}

/** A pair sinks while the player thinks. What that spares the drop is not time lost. */
function usesOf(steps: readonly Step[]): Use[] {
  let sunk = 0;
  return steps.map((step) => {
    const use = useOf(step);
    const sinks = use === 'thinking' && !step[0].falling!.grounded;
    return sinks && ++sunk % SOFT_DROP_GAIN === 0 ? 'placing' : use;
  });
}

function spentOnPair(steps: readonly Step[]): PairSpent {
  const uses = usesOf(steps);
  const hands = steps.filter(([{ falling }]) => falling).map(handsIn);
  const last = steps[hands.length - 1][1];
  const turn = last.falling ? undefined : last.lastTurn!;
  const ledColumns = Math.abs(hands.reduce((sum, { led }) => sum + led, 0));
  const needed = turn ? Math.max(0, fewestPresses(steps[0][0], turn) - ledColumns) : Infinity;
  let [made, since] = [0, 0];
  hands.forEach(({ presses, led }, frame) => {
    if (!presses && !led) return;
    made += presses;
    const use = presses && made > needed ? 'presses' : 'placing';
    for (let at = Math.max(since, frame + 1 - PRESS_FRAMES); at <= frame; at++)
      if (uses[at] === 'thinking') uses[at] = use;
    since = frame + 1;
  });
  const frames = framesBy((use) => uses.filter((other) => other === use).length);
  const halves = turn ? landPair(steps[0][0].position.field, turn.pair!, placementIn(turn)).halves : [];
  return {
    turn,
    cells: halves.map(({ index }) => index),
    frames,
    needlessPresses: Math.max(0, made - needed)
  };
}

export function timeSpent(links: number, run: Run): PairSpent[] {
  const inputs = inputsOf(run);
  const pairs: Step[][] = [];
  let sprint = newSprint(links, run);
  while (sprint.frame < (sprint.end?.frame ?? inputs.length)) {
    const { player, frame } = sprint;
    sprint = tickSprint(sprint, inputs[frame]);
    (pairs[player.position.moves - (player.falling ? 0 : 1)] ??= []).push([player, sprint.player]);
  }
  return pairs.map(spentOnPair);
}

export const inAll = (pairs: readonly Spent[]): Spent => ({
  frames: framesBy((use) => pairs.reduce((sum, { frames }) => sum + frames[use], 0)),
  needlessPresses: pairs.reduce((sum, { needlessPresses }) => sum + needlessPresses, 0)
});

export const framesIn = ({ frames }: Spent): number => USES.reduce((sum, use) => sum + frames[use], 0);

/** Each use in hundredths of a second, rounded so that they add up to the rounded whole. */
export function hundredthsOf({ frames }: Spent): Record<Use, number> {
  const upTo = (count: number): number =>
    hundredths(USES.slice(0, count).reduce((sum, use) => sum + frames[use], 0));
  return framesBy((use) => upTo(USES.indexOf(use) + 1) - upTo(USES.indexOf(use)));
}
