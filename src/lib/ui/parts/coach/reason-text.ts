import type { Colour } from '$lib/engine/field.ts';
import { translations } from '$lib/platform/language/i18n.ts';
import type { Reason } from '$lib/search/account/reasons.ts';
import { words } from '$lib/ui/app/text.ts';
import { sizeText } from './size-text.ts';

type Wording = { [Kind in Reason['kind']]: (reason: Reason & { kind: Kind }) => string };

const named = (colour: Colour): string => words.cells[colour].toLowerCase();

const reasons = translations<Wording>(
  {
    chokes: () => 'Chokes. Another move survives.',
    mustChoke: () => 'Chokes, as every placement does.',
    allClear: () => 'Clears the whole field.',
    trims: () => 'Pops a group that the main chain does not use, to make room.',
    levels: () => 'Builds up the lowest column.',
    noSplit: () => 'No split: it lies flat on two level columns.',
    upright: ({ column }) => `Stands the pair in column ${column}, where it does not split.`,
    places: ({ columns }) => `Puts one puyo on each of columns ${columns.join(' and ')}, and pops nothing.`,
    readiesClear: () => 'Lets the next pair clear the whole field.',
    key: ({ colour, size }) =>
      `Supplies a ${named(colour)} key puyo. The chain being built is then ${sizeText(size)}.`,
    fires: ({ links }) => `Fires the ${links}-chain now.`,
    pops: ({ links }) =>
      links > 1
        ? `Fires a ${links}-chain, and builds on what is left.`
        : 'Pops these, and builds on what is left.',
    readies: ({ links }) => `Sets up ${links} links that the pairs in view can fire.`,
    covers: ({ links }) => `Covers the trigger of the ${links}-chain for now, to build on top of it.`,
    digs: ({ count }) => `Digs out ${count} ojama.`,
    opens: () => 'The book opening for these two pairs: it starts a GTR in the corner.',
    completes: ({ form }) => `Finishes the ${form.name.en}.`,
    spares: ({ form }) => `Keeps the ${form.name.en}’s empty cells free for their own colours.`,
    props: ({ form }) => `Puts in a prop, which lifts the ${form.name.en}’s next puyo to its place.`,
    fills: ({ form, link, colour }) => {
      if (form.id !== 'gtr') return `Builds link ${link} of the ${form.name.en} in ${named(colour)}.`;
      return link === 1
        ? `Fills the GTR’s corner: the ${named(colour)} L pops first.`
        : `Fills the GTR’s second link: ${named(colour)} wraps around the corner’s L.`;
    },
    front: ({ links, colour }) =>
      `Puts a ${named(colour)} link in front: a trigger then fires ${links} links.`,
    turn: ({ links, colour }) =>
      `Turns the chain at the wall with ${named(colour)}: a trigger then fires ${links} links.`,
    middle: ({ links, colour }) =>
      `Supplies the ${named(colour)} link that was missing: a trigger then fires ${links} links.`,
    tail: ({ links, colour }) => `Lengthens the tail: these ${named(colour)}s pop last, as link ${links}.`,
    startsTail: ({ colour, count }) =>
      `Starts the tail: once the chain has run, these ${count} ${named(colour)}s will touch.`,
    joins: ({ colour, count }) =>
      count > 2
        ? `Joins three ${named(colour)}s, one short of a link.`
        : `Joins two ${named(colour)}s: half of a new link.`,
    extends: ({ links, trigger }) =>
      `Grows the chain to ${links} links, fired by ${trigger.count} ${named(trigger.colour)} in column ${trigger.column}.`,
    nears: ({ links, trigger }) =>
      `The ${links}-chain then needs only ${trigger.count} ${named(trigger.colour)} in column ${trigger.column}.`,
    keeps: ({ links, trigger }) =>
      `Keeps column ${trigger.column} free for the ${named(trigger.colour)} trigger of the ${links}-chain.`
  },
  {
    chokes: () => '窒息します。生き残れる手がほかにあります。',
    mustChoke: () => 'どこに置いても窒息します。',
    allClear: () => '全消しになります。',
    trims: () => '本線に使わないぷよを消して、場所を空けます。',
    levels: () => 'いちばん低い列に積みます。',
    noSplit: () => '高さの同じ2列に置くので、ちぎれません。',
    upright: ({ column }) => `${column}列目に縦に置くので、ちぎれません。`,
    places: ({ columns }) => `何も消さずに、${columns.join('列目と')}列目へ1個ずつ置きます。`,
    readiesClear: () => '次のツモで全消しできる形にします。',
    key: ({ colour, size }) => `${named(colour)}のキーぷよを入れます。見込みは${sizeText(size)}です。`,
    fires: ({ links }) => `今すぐ${links}連鎖を発火します。`,
    pops: ({ links }) =>
      links > 1 ? `${links}連鎖を撃ち、残りから組み直します。` : 'ここを消して、残りから組み直します。',
    readies: ({ links }) => `見えているツモで${links}連鎖を撃てる形にします。`,
    covers: ({ links }) => `${links}連鎖の発火点をいったん埋めて、その上に伸ばします。`,
    digs: ({ count }) => `おじゃまぷよを${count}個掘ります。`,
    opens: () => 'この2手の定石です。隅に GTR を組み始めます。',
    completes: ({ form }) => `${form.name.ja}が完成します。`,
    spares: ({ form }) => `${form.name.ja}の空きマスを、必要な色のために残します。`,
    props: ({ form }) => `${form.name.ja}の次のぷよを載せる台を置きます。`,
    fills: ({ form, link, colour }) => {
      if (form.id !== 'gtr') return `${form.name.ja}の${link}連鎖目を${named(colour)}で組みます。`;
      return link === 1
        ? `GTR の角を埋めます。${named(colour)}の L 字が先に消えます。`
        : `GTR の2連鎖目を埋めます。${named(colour)}が角の L 字を包みます。`;
    },
    front: ({ links, colour }) => `頭に${named(colour)}を足して、${links}連鎖を撃てる形にします。`,
    turn: ({ links, colour }) => `${named(colour)}で折り返して、${links}連鎖を撃てる形にします。`,
    middle: ({ links, colour }) => `足りなかった${named(colour)}をつないで、${links}連鎖にします。`,
    tail: ({ links, colour }) => `連鎖尾を伸ばします。この${named(colour)}が最後の${links}連鎖目になります。`,
    startsTail: ({ colour, count }) =>
      `連鎖尾の種です。連鎖のあと、この${named(colour)}${count}個がつながります。`,
    joins: ({ colour, count }) =>
      count > 2
        ? `${named(colour)}を3連結にします。あと1個で消えます。`
        : `${named(colour)}を2連結にして、次の連鎖の種にします。`,
    extends: ({ links, trigger }) =>
      `${links}連鎖に伸びます（${trigger.column}列目に${named(trigger.colour)}${trigger.count}個で発火）。`,
    nears: ({ links, trigger }) =>
      `${trigger.column}列目に${named(trigger.colour)}あと${trigger.count}個で、${links}連鎖を撃てるようになります。`,
    keeps: ({ links, trigger }) =>
      `${links}連鎖の発火点（${trigger.column}列目の${named(trigger.colour)}）を空けておきます。`
  }
);

export const reasonText = (reason: Reason): string =>
  (reasons[reason.kind] as (reason: Reason) => string)(reason);
