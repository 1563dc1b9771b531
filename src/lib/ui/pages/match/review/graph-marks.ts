import type { Both } from '$lib/engine/seat.ts';
import type { TurningPoint } from '$lib/search/review/round/turning-points.ts';
import type { GraphMark } from '../chances/ChanceGraph.svelte';
import { t } from './text.ts';

export const graphMarkOf = ({ move, fault }: TurningPoint, names: Both<string>): GraphMark => ({
  frame: move.frame,
  sign: '?',
  label: `${t.kinds[fault.kind]}: ${t.move(names[move.seat], move.number)}.`
});
