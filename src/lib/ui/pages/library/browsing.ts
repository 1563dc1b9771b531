import type { Order } from '$lib/platform/storage/library/search.ts';

export const SHELVES = ['saved', 'recent', 'bin'] as const;

/** Where the player is in the library. Back returns to it. */
export interface Browsing {
  /** Left out until the shelves have been read. */
  shelf?: (typeof SHELVES)[number];
  query: string;
  order: Order;
}
