import { situationOf, type Situation } from '$lib/game/situation.ts';
import { whyUnsearchable } from '$lib/search/race/searchable.ts';
import type { Plan, Reason } from '$lib/search/rival/reasons.ts';
import type { CoachServices } from '../play/coach.svelte.ts';
import { Query } from '../query.svelte.ts';
import type { MatchPlayback } from './match-playback.svelte.ts';
import type { MatchSteering } from './match-steering.svelte.ts';

/** The rival's choice for the pair that waits to be placed, and why. Make one while a component initialises. */
export class MatchHint {
  readonly advice: Query<'advise'>;
  readonly reason: Query<'explain'>;
  readonly shown: (Plan & { situation: Situation; reason: Reason }) | undefined;

  constructor(playback: MatchPlayback, steering: MatchSteering, { settings, search }: CoachServices) {
    const waits = $derived(steering.hinting && !!steering.pose);
    const situation = $derived(
      waits && !whyUnsearchable(playback.match) ? situationOf(playback.match, steering.seat!) : undefined
    );
    this.advice = new Query(search, 'advise', () => situation && { situation, budget: settings.strength });
    const plan = $derived(this.advice.answer?.[0]);
    this.reason = new Query(search, 'explain', () => situation && plan && { situation, plan });
    this.shown = $derived(
      situation && plan && this.reason.answer && { ...plan, situation, reason: this.reason.answer }
    );
  }
}
