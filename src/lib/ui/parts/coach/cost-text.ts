import { plural, translations } from '$lib/platform/language/i18n.ts';
import type { Cost } from '$lib/search/account/costs.ts';

type Wording = { [Kind in Cost['kind']]: (cost: Cost & { kind: Kind }) => string };

const costs = translations<Wording>(
  {
    chokes: () => 'It chokes: the third column fills.',
    split: () => 'It splits, which costs time.',
    brokeForm: ({ form }) => `It breaks the ${form.name.en}.`,
    missedShot: ({ links }) => `It misses the ${links}-chain that this pair fires.`,
    buried: ({ links }) => `It buries the trigger of the ${links}-chain.`,
    misfire: ({ links, better }) =>
      `A misfire: a group pops too early, for ${plural(links, 'link')} in place of ${better}.`,
    shorter: ({ links, better }) => `It leaves ${plural(links, 'link')} where the coach has ${better}.`,
    waste: ({ count }) => `It makes waste: the chain leaves ${count} more puyos behind.`
  },
  {
    chokes: () => '3列目が埋まって窒息します。',
    split: () => 'ちぎりになり、時間を損します。',
    brokeForm: ({ form }) => `${form.name.ja}が崩れます。`,
    missedShot: ({ links }) => `このツモで撃てる${links}連鎖を逃します。`,
    buried: ({ links }) => `${links}連鎖の発火点が埋まります。`,
    misfire: ({ links, better }) => `暴発して、${better}連鎖が${links}連鎖になります。`,
    shorter: ({ links, better }) => `${links}連鎖です（コーチの手なら${better}連鎖）。`,
    waste: ({ count }) => `連鎖で消えないゴミぷよが${count}個増えます。`
  }
);

export const costsText = (list: readonly Cost[]): string =>
  list.map((cost) => (costs[cost.kind] as (cost: Cost) => string)(cost)).join(' ');
