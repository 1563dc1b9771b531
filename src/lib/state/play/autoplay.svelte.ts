import { pairMove } from '$lib/engine/move.ts';
import type { Settings } from '$lib/platform/storage/settings-schema.ts';
import type { Session } from './session.svelte.ts';
import type { Coach } from './coach.svelte.ts';

const MILLISECONDS_TO_SHOW_A_HINT = 600;

/** Plays the coach's first choice for as long as it is being watched. Call it while a component initialises. */
export function autoplay(coach: Coach, session: Session, settings: Readonly<Settings>): void {
  $effect(() => {
    if (!coach.watching) return;
    if (!session.pair || coach.hints.error || !settings.coach || settings.realTime) {
      coach.watching = false;
      return;
    }
    const placement = coach.hints.answer?.[0]?.placement;
    if (!placement || !session.atRest) return;
    const timer = setTimeout(
      () => session.play(pairMove(placement)),
      MILLISECONDS_TO_SHOW_A_HINT / settings.speed
    );
    return () => clearTimeout(timer);
  });
}
