import { ordinal, plural, translations } from '$lib/platform/language/i18n.ts';

/** Each colour once, with the number of its groups. */
const tally = (colours: string[]): [string, number][] =>
  [...new Set(colours)].map((colour) => [colour, colours.filter((other) => other === colour).length]);

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** What is added to one column, from the bottom up. */
export interface Stack {
  column: number;
  colours: string[];
}

export const t = translations(
  {
    paintFirst: 'Paint some puyos, to see why their chain stops and how to make it longer.',
    stops: (links: number, left: number): string =>
      !links
        ? 'No chain is within three puyos yet.'
        : left
          ? `The chain stops after link ${links}, with ${plural(left, 'puyo')} unused.`
          : `All the colours pop, in ${plural(links, 'link')}.`,
    building: (links: number, keys: number, left: number): string =>
      `Still being built: with ${plural(keys, 'key puyo')} it runs to ${links} links${left ? `, and leaves ${plural(left, 'puyo')}` : ''}.`,
    oneShort: (group: string, step: number): string =>
      `The ${group} is one short${step ? ` after link ${step}` : ''}.`,
    parted: (place: string, colour: string, count: number, step: number): string =>
      `The puyo at ${place} keeps ${count} ${colour} puyos apart${step ? ` after link ${step}` : ''}.`,
    scattered: (size: number): string => `No ${size} of one colour are joined by then.`,
    together: (colours: string[], step: number): string =>
      capitalised(
        `${list(tally(colours).map(([colour, count]) => (count > 1 ? `${count} ${colour} groups` : colour)))} pop together in the ${ordinal(step + 1)} link.`
      ),
    early: (group: string, step: number, first: string): string =>
      `The ${group} pops early, in the ${ordinal(step + 1)} link. The ${first} should go first.`,
    groupAt: (colour: string, place: string): string => `${colour} group at ${place}`,
    offers: 'Ways to make it longer',
    ideas: { keys: 'Key puyos', front: 'At the front', tail: 'At the tail' },
    edits: {
      paint: (place: string, colour: string): string => `Recolour ${place} to ${colour}.`,
      insert: (place: string, colour: string): string => `Insert ${colour} at ${place}.`,
      remove: (place: string): string => `Take out ${place}.`
    },
    add: (stacks: Stack[]): string =>
      `Add ${stacks.map(({ column, colours }) => `${colours.join(', ')} in column ${column}`).join('; ')}.`,
    times: (colour: string, count: number): string => `${count} ${colour}`,
    firedBy: (colour: string, column: number): string => `Trigger: ${colour} in column ${column}`,
    popsAsItIs: 'Pops as it stands',
    noOffers: (links: number): string =>
      `No change of one puyo gives ${links ? `more than ${plural(links, 'link')}` : 'a chain'}, and no larger change was found that does.`,
    onlyAdding:
      'This field has point puyos, suns, iron or walls, so only a new link at either end was looked for.',
    undo: 'Undo this',
    applied: (links: number): string => `It now has ${plural(links, 'link')}.`
  },
  {
    paintFirst: 'ぷよを置くと、連鎖が止まる原因と伸ばし方を示します。',
    stops: (links, left) =>
      !links
        ? '3個以内で発火できる連鎖はまだありません。'
        : left
          ? `${links}連鎖で止まり、色ぷよが${left}個残ります。`
          : `${links}連鎖で色ぷよがすべて消えます。`,
    building: (links, keys, left) =>
      `組みかけの連鎖です。キーぷよ${keys}個で${links}連鎖になり${left ? `、色ぷよが${left}個残り` : ''}ます。`,
    oneShort: (group, step) => `${step ? `${step}連鎖目のあと、` : ''}${group}があと1個足りません。`,
    parted: (place, colour, count, step) =>
      `${step ? `${step}連鎖目のあと、` : ''}${place}のぷよが${colour}${count}個を分断しています。`,
    scattered: (size) => `残りには、同じ色の${size}連結がありません。`,
    together: (colours, step) =>
      `${step + 1}連鎖目で${tally(colours)
        .map(([colour, count]) => (count > 1 ? `${colour}${count}組` : colour))
        .join('と')}が同時に消えます。`,
    early: (group, step, first) => `${group}が${step + 1}連鎖目で暴発します。${first}が先に消えるべきです。`,
    groupAt: (colour, place) => `${place}の${colour}`,
    offers: '連鎖の伸ばし方',
    ideas: { keys: 'キーぷよ', front: '連鎖の頭', tail: '連鎖尾' },
    edits: {
      paint: (place, colour) => `${place}を${colour}にする。`,
      insert: (place, colour) => `${place}に${colour}を入れる。`,
      remove: (place) => `${place}を抜く。`
    },
    add: (stacks) =>
      `${stacks.map(({ column, colours }) => `${column}列目に${colours.join('・')}`).join('、')}を足す。`,
    times: (colour, count) => `${colour}${count}個`,
    firedBy: (colour, column) => `${column}列目の${colour}で発火`,
    popsAsItIs: 'そのまま発火',
    noOffers: (links) =>
      `1個の変更では${links ? `${links}連鎖を超えられません` : '連鎖になりません'}。2個以上の変更でも見つかりませんでした。`,
    onlyAdding: '得点ぷよ・太陽ぷよ・鉄ぷよ・壁があるため、頭か連鎖尾に1連鎖足す形だけを探しました。',
    undo: 'この変更を戻す',
    applied: (links) => `${links}連鎖になりました。`
  }
);
