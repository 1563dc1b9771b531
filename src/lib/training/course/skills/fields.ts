// The fields that several lessons share. A player who has learnt one can see what each lesson adds to it.

export const GROUND = 'RGBYYR/RRGBBY/GGBRRY';
/** A GTR with its tail, which a red in column 1 sets off. */
export const BASE = `.....R/${GROUND}`;
/** Two reds in column 6 make it the base. */
export const NEARLY_BASE = 'RGBYY./RRGBBY/GGBRRY';
/** The base, with the beginnings of a 2-double on it. */
export const HALF_ARMED = `..RGBB/..GGBR/${GROUND}`;
/** A red in column 3 sets the 2-double off. */
export const ARMED = `...GB./...RR./${HALF_ARMED}`;
/** The base with a second floor, whose trigger is near the right wall. */
export const TWO_FLOORS = `..YG../RYGBB./YYGGBR/${GROUND}`;

export const mirrored = (rows: string): string =>
  rows.replace(/[^/]+/g, (row) => [...row].reverse().join(''));
