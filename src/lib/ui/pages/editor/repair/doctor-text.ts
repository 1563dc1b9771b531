import { figure, ordinal, plural, translations } from '$lib/platform/language/i18n.ts';

/** Each colour once, with the number of its groups. */
const tally = (colours: string[]): [string, number][] =>
  [...new Set(colours)].map((colour) => [colour, colours.filter((other) => other === colour).length]);

const groupList = (colours: string[]): string =>
  new Intl.ListFormat('en-GB').format(
    tally(colours).map(([colour, count], nth) =>
      count > 1 ? `${count} ${colour.toLowerCase()} groups` : nth ? colour.toLowerCase() : colour
    )
  );

export const t = translations(
  {
    doctor: 'Chain doctor',
    paintFirst: 'Paint some puyos. The coach shows what they can fire, and how to make the chain longer.',
    stops: (links: number, left: number): string =>
      !links
        ? 'Nothing pops yet.'
        : left
          ? `The chain stops after link ${links}, with ${plural(left, 'puyo')} unused.`
          : `All the colours pop, in ${plural(links, 'link')}.`,
    symptoms: {
      oneShort: (colours: string[], step: number): string =>
        `${colours[0]} is one short${step ? ` after link ${step}` : ''}.`,
      together: (colours: string[], step: number): string =>
        `${groupList(colours)} pop together in the ${ordinal(step + 1)} link. One after the other, they would be ${colours.length} links.`,
      early: (colours: string[], step: number, first: string): string =>
        `${colours[0]} pops early, in the ${ordinal(step + 1)} link. ${first} should go first.`
    },
    groupAt: (colour: string, place: string): string => `The ${colour.toLowerCase()} group at ${place}`,
    fixes: 'Changes that make it longer',
    noFixes: 'No change of one or two puyos was found that makes it longer.',
    edits: {
      paint: (place: string, colour: string): string => `Recolour ${place} to ${colour.toLowerCase()}`,
      insert: (place: string, colour: string): string => `Insert ${colour.toLowerCase()} at ${place}`,
      remove: (place: string): string => `Take out ${place}`
    },
    addLink: 'Add a link',
    ends: { front: 'At the front', tail: 'At the tail' },
    offer: (end: string, count: number): string => `${end}: add ${plural(count, 'puyo')}`,
    gives: (links: number, score: number): string => `${links}-chain, ${figure(score)} points`,
    noChain: 'Paint the start of a chain first.',
    noOffers: 'No way was found to add a link with up to six puyos.',
    tailOnly: 'This field pops by itself, so links can be added only at the tail.'
  },
  {
    doctor: '連鎖ドクター',
    paintFirst: 'ぷよを置くと、撃てる連鎖と伸ばし方をコーチが示します。',
    stops: (links, left) =>
      !links
        ? 'まだ何も消えません。'
        : left
          ? `${links}連鎖で止まり、色ぷよが${left}個残ります。`
          : `${links}連鎖で色ぷよがすべて消えます。`,
    symptoms: {
      oneShort: (colours, step) => `${step ? `${step}連鎖目のあと、` : ''}${colours[0]}があと1個足りません。`,
      together: (colours, step) =>
        `${step + 1}連鎖目で${tally(colours)
          .map(([colour, count]) => (count > 1 ? `${colour}${count}組` : colour))
          .join('と')}が同時に消えます。順に消えれば${colours.length}連鎖分になります。`,
      early: (colours, step, first) =>
        `${step + 1}連鎖目の${colours[0]}は暴発です。${first}が先に消えるべきです。`
    },
    groupAt: (colour, place) => `${place}の${colour}`,
    fixes: '連鎖が伸びる変更',
    noFixes: '1〜2個の変更で伸びる形は見つかりませんでした。',
    edits: {
      paint: (place, colour) => `${place}を${colour}にする`,
      insert: (place, colour) => `${place}に${colour}を入れる`,
      remove: (place) => `${place}を抜く`
    },
    addLink: '連鎖を伸ばす',
    ends: { front: '連鎖の頭', tail: '連鎖尾' },
    offer: (end, count) => `${end}に${count}個足す`,
    gives: (links, score) => `${links}連鎖・${figure(score)}点`,
    noChain: 'まず連鎖のはじめの形を置いてください。',
    noOffers: '6個以内で1連鎖伸ばす形は見つかりませんでした。',
    tailOnly: 'この盤面はそのまま消えるため、伸ばせるのは連鎖尾だけです。'
  }
);
