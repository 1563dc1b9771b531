import { FAMILIES } from '../../reading/families.ts';
import type { Review } from '../../search/review/review.ts';
import type { Cost } from '../../search/account/costs.ts';

/** Where each topic is practised, as the training page's query. */
const QUERIES = {
  form: 'form=gtr',
  splits: 'form=stairs',
  triggers: 'drill=trigger',
  order: 'drill=length',
  tails: 'lesson=tails',
  length: 'lesson=extending'
};
export type Topic = keyof typeof QUERIES;

const TOPICS: Record<Cost['kind'], Topic> = {
  brokeForm: 'form',
  split: 'splits',
  chokes: 'triggers',
  buried: 'triggers',
  missedShot: 'triggers',
  crowds: 'triggers',
  spoilt: 'triggers',
  misfire: 'order',
  popsEarly: 'order',
  attack: 'length',
  fires: 'length',
  firesEarly: 'length',
  waste: 'tails',
  shorter: 'length'
};

/** The one thing to practise after a game: what its gravest slip shows, or else a form, or else length. */
export function practiceFor({ slips: [slip], habits }: Review): { topic: Topic; query: string } {
  const cost = slip?.costs[0];
  const topic = cost ? TOPICS[cost.kind] : habits.form ? 'length' : 'form';
  const family =
    cost?.kind === 'brokeForm' && FAMILIES.find(({ forms }) => forms.some(({ id }) => id === cost.form.id));
  return { topic, query: family ? `form=${family.id}` : QUERIES[topic] };
}
