import { plural, translations } from '$lib/platform/language/i18n.ts';
import type { Cost } from '$lib/search/account/costs.ts';
import type { FiredChain } from '$lib/search/account/harm.ts';
import { secondsText } from '../score/terms.ts';
import { sizeText } from './size-text.ts';

type Wording = { [Kind in Cost['kind']]: (cost: Cost & { kind: Kind }) => string };

type Change = Pick<FiredChain, 'had' | 'kept'>;

/** What is being built comes from a search, so these say what the coach finds and not what there is. */
const built = translations(
  {
    kept: ({ kept }: Change): string =>
      kept.links > 1 ? `The coach then finds ${sizeText(kept)}.` : 'The coach then finds no chain.',
    change: ({ had, kept }: Change): string =>
      `The coach found ${sizeText(had)}, and then ${kept.links > 1 ? sizeText(kept) : 'no chain'}.`
  },
  {
    kept: ({ kept }) => `残る見込みは${kept.links > 1 ? sizeText(kept) : '連鎖なし'}。`,
    change: ({ had, kept }) => `見込みは${sizeText(had)}→${kept.links > 1 ? sizeText(kept) : '連鎖なし'}。`
  }
);

const costs = translations<Wording>(
  {
    chokes: () => 'It chokes: the third column fills.',
    split: () => 'It splits, which costs time.',
    brokeForm: ({ form }) => `It breaks the ${form.name.en}.`,
    missedShot: ({ links }) => `It misses the ${links}-chain that this pair fires.`,
    crowds: ({ height }) => `It piles column 3 up to row ${height}, and row 12 ends the game.`,
    attack: (pop) =>
      `An attack: it fires ${plural(pop.links, 'link')} now, for ${pop.ojama} ojama in ${secondsText(pop.frames)}, and keeps ${pop.kept.links > 1 ? sizeText(pop.kept) : 'no chain that the coach finds'}.`,
    fires: ({ links }) => (links > 1 ? `It fires the ${links}-chain now.` : 'It pops now, for one link.'),
    firesEarly: (pop) => `It fires ${plural(pop.links, 'link')} now. ${built.change(pop)}`,
    misfire: (pop) => `A misfire: it fires ${plural(pop.links, 'link')} now. ${built.change(pop)}`,
    buried: (harm) => `It buries the trigger of the ${harm.links}-chain. ${built.kept(harm)}`,
    popsEarly: ({ links, now }) =>
      `When the ${links}-chain is fired, a group will pop too early and leave it at ${plural(now, 'link')}.`,
    shorter: (harm) => `It sets the chain back. ${built.change(harm)}`,
    spoilt: (harm) => `The ojama that falls next spoils the chain. ${built.change(harm)}`,
    waste: ({ count }) => `It makes waste: the chain that can be fired leaves ${count} more puyos behind.`
  },
  {
    chokes: () => '3列目が埋まって窒息します。',
    split: () => 'ちぎりになり、時間を損します。',
    brokeForm: ({ form }) => `${form.name.ja}が崩れます。`,
    missedShot: ({ links }) => `このツモで撃てる${links}連鎖を逃します。`,
    crowds: ({ height }) => `3列目が${height}段目まで積み上がります。12段目で窒息です。`,
    attack: (pop) =>
      `今すぐ${pop.links}連鎖で攻撃（おじゃま${pop.ojama}個・${secondsText(pop.frames)}）。${built.kept(pop)}`,
    fires: ({ links }) => (links > 1 ? `今すぐ${links}連鎖を発火します。` : '今すぐ単発で消えます。'),
    firesEarly: (pop) => `今すぐ${pop.links}連鎖を発火。${built.change(pop)}`,
    misfire: (pop) => `今すぐ${pop.links}連鎖で暴発。${built.change(pop)}`,
    buried: (harm) => `${harm.links}連鎖の発火点が埋まります。${built.kept(harm)}`,
    popsEarly: ({ links, now }) => `${links}連鎖を撃つと途中で暴発し、${now}連鎖になります。`,
    shorter: (harm) => `連鎖が遠のきます。${built.change(harm)}`,
    spoilt: (harm) => `次に降るおじゃまで連鎖が崩れます。${built.change(harm)}`,
    waste: ({ count }) => `今撃てる連鎖で消えないゴミぷよが${count}個増えます。`
  }
);

export const costsText = (list: readonly Cost[]): string =>
  list.map((cost) => (costs[cost.kind] as (cost: Cost) => string)(cost)).join(' ');
