import type { Placement } from '../engine/pair.ts';
import type { Both, Seat } from '../engine/seat.ts';
import type { Situation } from './situation.ts';

/** A placement in a match, with all that its player knew. */
export interface MadeMove {
  seat: Seat;
  /** Which of its side's pairs it is, from 1. */
  number: number;
  /** When that pair appeared. */
  frame: number;
  situation: Situation;
  /** The situation just before it landed, if the opponent set off a chain while it was in the air. */
  later?: Situation;
  /** The frames beyond the best speed that each side had been taking for a move, its own first. */
  lags: Both<number>;
  placement: Placement;
}
