import type { Budget } from '../../src/lib/search/coach/strengths.ts';

/** From text such as `16x8x4`. */
export function budgetFrom(text: string): Budget {
  const [width, depth, queues] = text.split('x').map(Number);
  return { width, depth, queues };
}
