import { coloursOf, type Pair, type Placement } from '$lib/engine/pair.ts';
import { words } from '$lib/ui/app/text.ts';
import { t } from './text.ts';

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };

export const placementSign = ({ column, direction }: Placement): string => `${column}${ARROWS[direction]}`;
export const placementName = ({ column, direction }: Placement): string =>
  t.placement(column, t.directions[direction]);
export const pairName = (pair: Pair): string =>
  coloursOf(pair)
    .map((colour) => words.cells[colour])
    .join(' ');
