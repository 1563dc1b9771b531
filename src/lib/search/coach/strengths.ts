/** A beam of `width` fields, `depth` pairs deep, on each of `queues` guesses at the pairs to come. */
export interface Budget {
  width: number;
  depth: number;
  queues: number;
}

export const STRENGTHS = {
  quick: { width: 20, depth: 10, queues: 4 },
  normal: { width: 100, depth: 12, queues: 8 },
  deep: { width: 300, depth: 14, queues: 12 }
} satisfies Record<string, Budget>;

export type Strength = keyof typeof STRENGTHS;

/** What the kernel has room for. */
export const LARGEST_BUDGET: Budget = { width: 1024, depth: 64, queues: 1000 };
