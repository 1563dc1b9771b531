/** The chains that can be built against the clock, in links. */
export const SPRINT_LENGTHS: readonly number[] = [3, 5, 7, 10, 12];
