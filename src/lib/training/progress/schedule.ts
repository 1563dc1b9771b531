import { Rating, createEmptyCard, fsrs, type Card } from 'ts-fsrs';
import { groupBy } from './group-by.ts';
import type { Attempt } from './progress.ts';

/** Numbers the player's calendar days. */
export type DayOf = (time: number) => number;
export type Item = Pick<Attempt, 'kind' | 'item'>;

const DAY = 86_400_000;
const SCHEDULED: readonly Attempt['kind'][] = ['puzzle', 'position', 'opening', 'drill', 'scenario'];
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** A day with any miss is a miss: a success straight after one shows nothing about memory. */
function cardOf(attempts: readonly Attempt[], dayOf: DayOf): Card | undefined {
  let card: Card | undefined;
  for (const [day, ofDay] of groupBy(attempts, ({ at }) => dayOf(at))) {
    const missed = ofDay.some(({ ok }) => !ok);
    if (missed) card ??= createEmptyCard(day * DAY);
    if (!card) continue;
    card = scheduler.next(card, day * DAY, missed ? Rating.Again : Rating.Good).card;
  }
  return card;
}

/** Everything that was ever missed, with the day on which it comes back, soonest first. `attempts` are oldest first. */
export function scheduleOf(attempts: readonly Attempt[], dayOf: DayOf): (Item & { due: number })[] {
  const scheduled = attempts.filter(({ kind }) => SCHEDULED.includes(kind));
  return [...groupBy(scheduled, ({ kind, item }) => `${kind} ${item}`).values()]
    .flatMap((own) => {
      const card = cardOf(own, dayOf);
      return card ? [{ kind: own[0].kind, item: own[0].item, due: Math.round(+card.due / DAY) }] : [];
    })
    .sort((a, b) => a.due - b.due);
}
