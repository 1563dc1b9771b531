import { sameField, type Field } from '../engine/field.ts';
import type { Position, Turn } from '../engine/play.ts';
import type { Both } from '../engine/seat.ts';
import { placementFrames } from '../engine/timing.ts';
import { framesOfScenes, turnScenes } from './turn-scenes.ts';

/** What a stretch of a line comes to. */
export interface Tally {
  /** Of its longest chain. */
  links: number;
  /** From chains alone, so that a line played in real time gains nothing by its soft drops. */
  score: number;
  splits: number;
  /** At best speed. */
  frames: number;
}

/** One pair of a line, with the ojama and edits that come before the next. Stride 0 has no pair. */
export interface Stride {
  turns: Turn[];
  /** What they leave. */
  field: Field;
  /** From the first difference up to here. */
  tally: Tally;
}

export interface Comparison {
  /** The first stride that differs, or that only one line has. Undefined if they place every pair alike. */
  difference?: number;
  lines: Both<Stride[]>;
}

const NOTHING: Tally = { links: 0, score: 0, splits: 0, frames: 0 };

function stridesOf(start: Position, turns: readonly Turn[]): Stride[] {
  const strides: Stride[] = [{ turns: [], field: start.field, tally: NOTHING }];
  for (const turn of turns) {
    if (turn.pair) strides.push({ turns: [], field: turn.after.field, tally: NOTHING });
    const stride = strides.at(-1)!;
    stride.turns.push(turn);
    stride.field = turn.after.field;
  }
  return strides;
}

/** Puyos count, not how they were steered: a pair of one colour is the same either way up. */
const areAlike = (a?: Stride, b?: Stride): boolean =>
  Boolean(a && b && sameField(a.field, b.field)) &&
  (!a!.turns[0]?.pair || sameField(a!.turns[0].landing.field, b!.turns[0].landing.field));

function tallied(start: Position, strides: readonly Stride[], from: number): Stride[] {
  let [before, tally] = [start, NOTHING];
  return strides.map((stride, number) => {
    for (const turn of stride.turns) {
      const { move, chain, after } = turn;
      const steering = turn.pair && move.kind === 'pair' ? placementFrames(before.field, move.placement) : 0;
      if (number >= from)
        tally = {
          links: Math.max(tally.links, chain.links.length),
          score: tally.score + chain.score,
          splits: tally.splits + after.splits - before.splits,
          frames: tally.frames + steering + framesOfScenes(turnScenes(turn))
        };
      before = after;
    }
    return { ...stride, tally };
  });
}

/** Two lines from one start, pair by pair. Lines that never differ are counted from the start. */
export function compareLines(start: Position, lines: Both<readonly Turn[]>): Comparison {
  const [a, b] = lines.map((turns) => stridesOf(start, turns));
  const first = (a.length > b.length ? a : b).findIndex((_, number) => !areAlike(a[number], b[number]));
  return {
    ...(first >= 0 && { difference: first }),
    lines: [tallied(start, a, first), tallied(start, b, first)]
  };
}
