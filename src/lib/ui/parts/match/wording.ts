import { forBoth, type Both } from '$lib/engine/seat.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import type { Halt } from '$lib/match/branches.ts';
import { clockTime } from '$lib/platform/language/i18n.ts';
import type { Chapter } from '$lib/study/study.ts';
import { placementSign } from '../play/wording.ts';
import { t } from './text.ts';

export const sideNames = ({ sides }: Chapter): Both<string> =>
  forBoth((seat) => sides[seat]?.name ?? t.player(seat + 1));

/** Each side's colour, on the dark of the cabinet. */
export const SIDE_COLOURS: Both<string> = ['#6ff5e6', '#ff9ed2'];

/** Such as `1:02.5`. */
export const instantText = (instant: number): string =>
  `${clockTime(instant / FRAMES_PER_SECOND)}.${Math.floor((10 * instant) / FRAMES_PER_SECOND) % 10}`;

/** A side that is only due to move has not stopped until the clock runs on without it. */
export const hasHalted = ({ why, at }: Halt, instant: number): boolean =>
  why === 'noMoves' ? instant > at : instant >= at;

export const haltText = (halt: Halt): string =>
  halt.why === 'blocked'
    ? t.blocked(instantText(halt.at), placementSign(halt.placement), halt.columns)
    : t[halt.why](instantText(halt.at));
