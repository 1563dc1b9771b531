/** The two players of a match. One who plays alone has seat 0. */
export type Seat = 0 | 1;
export type Both<T> = readonly [T, T];

export const SEATS: Both<Seat> = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat ? 0 : 1);
export const forBoth = <T>(make: (seat: Seat) => T): Both<T> => [make(0), make(1)];
