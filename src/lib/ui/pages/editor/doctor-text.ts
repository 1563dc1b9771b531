import { figure, plural, translations } from '$lib/platform/i18n.ts';

export const t = translations(
  {
    addLink: 'Add a link',
    ends: { front: 'At the front', tail: 'At the tail' },
    offer: (end: string, count: number): string => `${end}: add ${plural(count, 'puyo')}`,
    gives: (links: number, score: number): string => `${links}-chain, ${figure(score)} points`,
    noChain: 'Paint the start of a chain first.',
    noOffers: 'No way was found to add a link with up to six puyos.',
    tailOnly: 'This field pops by itself, so links can be added only at the tail.'
  },
  {
    addLink: '連鎖を伸ばす',
    ends: { front: '連鎖の頭', tail: '連鎖尾' },
    offer: (end, count) => `${end}に${count}個足す`,
    gives: (links, score) => `${links}連鎖・${figure(score)}点`,
    noChain: 'まず連鎖のはじめの形を置いてください。',
    noOffers: '6個以内で1連鎖伸ばす形は見つかりませんでした。',
    tailOnly: 'この盤面はそのまま消えるため、伸ばせるのは連鎖尾だけです。'
  }
);
