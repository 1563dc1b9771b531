import { forBoth, type Both } from '$lib/engine/seat.ts';
import type { Chapter } from '$lib/study/study.ts';
import { t } from './text.ts';

export const sideNames = ({ sides }: Chapter): Both<string> =>
  forBoth((seat) => sides[seat]?.name ?? t.player(seat + 1));
