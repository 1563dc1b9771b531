import type { Cell } from '$lib/engine/field.ts';

/** Each brush and the key that picks it. */
export const MAIN_BRUSHES: [Cell, string][] = [
  ['R', '1'],
  ['G', '2'],
  ['B', '3'],
  ['Y', '4'],
  ['P', '5'],
  ['O', '6'],
  ['.', '0']
];
export const MORE_BRUSHES: [Cell, string][] = [
  ['N', '7'],
  ['H', '8'],
  ['S', '9'],
  ['I', 'i'],
  ['W', 'w']
];
export const BRUSHES = [...MAIN_BRUSHES, ...MORE_BRUSHES];
