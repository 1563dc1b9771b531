// The few moves that turned a round.
import { SEATS, type Seat } from '../../../engine/seat.ts';
import type { MadeMove } from '../../../game/made-move.ts';
import type { SearchOptions } from '../../kernel/slices.ts';
import type { Fault } from './faults.ts';
import type { judgeMove } from './judge.ts';
import { leastLossOf, lossOf, type ReviewPass, type RoundSlip } from './slip.ts';

export interface TurningPoint extends RoundSlip {
  move: MadeMove;
}

const MOST_POINTS = 5;
/** How many of a side's slips get a second look. */
const MOST_SUSPECTS = 7;
/** Slips of a kind that are no more moves apart than this are one slip. */
const SAME_SLIP_MOVES = 2;
/** The share of the work that the first look is. */
const FIRST_SHARE = 0.6;

const weightOf = (point: TurningPoint): number => lossOf(point) / leastLossOf(point.fault);
const gravestFirst = (points: TurningPoint[]): TurningPoint[] =>
  points.toSorted((a, b) => weightOf(b) - weightOf(a));

/** A chain that is left unfired for several moves may be a kill at one, and only an attack at the next. */
const themeOf = ({ kind }: Fault): string => (kind.startsWith('missed') ? 'missed' : kind);

function continues(run: TurningPoint[], { move, fault }: TurningPoint): boolean {
  const themes = new Set([fault, ...run.map((point) => point.fault)].map(themeOf));
  const isVague = themes.delete('weaker') && !themes.size;
  const last = run.at(-1)!;
  // Weak moves may go on for a whole round, and would swallow it.
  const since = isVague || last.fault.kind === 'weaker' ? run[0] : last;
  return themes.size <= 1 && move.number - since.move.number <= SAME_SLIP_MOVES;
}

/** One side's slips in order, with each that lasts several moves told by its gravest. */
function distinct(slips: TurningPoint[]): TurningPoint[] {
  const runs: TurningPoint[][] = [];
  for (const slip of slips)
    if (runs.length && continues(runs.at(-1)!, slip)) runs.at(-1)!.push(slip);
    else runs.push([slip]);
  return runs.map((run) => gravestFirst(run)[0]);
}

const inOrder = (points: TurningPoint[]): TurningPoint[] =>
  points.toSorted((a, b) => a.move.frame - b.move.frame);
const bySide = (points: TurningPoint[], seat: Seat): TurningPoint[] =>
  points.filter(({ move }) => move.seat === seat);

/** The gravest few of one side or of both, in the order of time. */
export const chiefPoints = (points: TurningPoint[], seat?: Seat): TurningPoint[] =>
  inOrder(gravestFirst(seat === undefined ? points : bySide(points, seat)).slice(0, MOST_POINTS));

/** The slips that two searches agree on. `judge` is asked about many moves at once, so that it can share them among workers. */
export async function turningPoints(
  moves: MadeMove[],
  judge: typeof judgeMove,
  { signal, onProgress }: SearchOptions = {}
): Promise<TurningPoint[]> {
  let done = 0;
  async function slipsAmong(asked: MadeMove[], look: ReviewPass, share: number): Promise<TurningPoint[]> {
    const found = await Promise.all(
      asked.map(async (move) => {
        const slip = await judge({ move, look }, { signal });
        onProgress?.((done += share / asked.length));
        return slip ? [{ ...slip, move }] : [];
      })
    );
    return SEATS.flatMap((seat) => distinct(bySide(inOrder(found.flat()), seat)));
  }

  const suspects = await slipsAmong(moves, 'first', FIRST_SHARE);
  const gravest = SEATS.flatMap((seat) => gravestFirst(bySide(suspects, seat)).slice(0, MOST_SUSPECTS));
  const confirmed = await slipsAmong(
    gravest.map(({ move }) => move),
    'second',
    1 - FIRST_SHARE
  );
  return inOrder(confirmed);
}
