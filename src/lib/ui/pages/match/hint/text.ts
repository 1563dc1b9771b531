import { aChain, figure, translations } from '$lib/platform/language/i18n.ts';

/** One link is no chain to speak of. */
const chain = (links: number): string => (links < 2 ? 'no ready chain' : aChain(links));

export const t = translations(
  {
    intents: {
      build: 'Build',
      extend: 'Extend',
      harass: 'Harass',
      answer: 'Answer',
      fire: 'Fire',
      absorb: 'Absorb',
      dig: 'Dig'
    },
    preparing: { harass: 'Prepare to harass', answer: 'Prepare to answer', fire: 'Prepare to fire' },
    lost: 'Lost',
    noWayOut: 'Every placement chokes.',
    slight: 'The round is probably lost.',
    call: (name: string): string => `${name}: `,
    later: (pairs: number): string => `With the ${pairs > 2 ? 'third' : 'second'} pair,`,
    chokes: {
      always: 'You choke.',
      sometimes: 'You may choke, depending on where the odd ojama fall.'
    },
    cleared: (ojama: number): string => `It clears ${ojama} ojama from your field.`,
    due: (ojama: number): string => `${figure(ojama)} ojama ${ojama === 1 ? 'is' : 'are'} due.`,
    falls: (ojama: number, due: number): string =>
      due > ojama ? `You take ${ojama} of ${figure(due)} ojama.` : `You take ${ojama} ojama.`,
    holds: (least: number, most: number): string =>
      most < 2 || least === most
        ? `Your field then holds ${chain(most)}.`
        : `Your field then holds up to ${most} links, as the odd ojama fall.`,
    mayCover: 'It may bury their trigger.',
    noAnswer: 'They have no answer in view.',
    outgunned: (ojama: number): string =>
      `With the pairs in view, they can meet it with ${figure(ojama)} at most.`,
    armed: (links: number, ojama: number): string =>
      `They have ${links > 1 ? chain(links) : 'a pop'} in view, for ${figure(ojama)}.`,
    running: (links: number, seconds: string): string => `Their ${links}-chain runs for ${seconds} s more.`,
    holding: (links: number): string => `Their field holds ${chain(links)}.`,
    thinking: 'Thinking…',
    watching: 'The hint returns with the next pair.'
  },
  {
    intents: {
      build: '組む',
      extend: '伸ばす',
      harass: '催促',
      answer: '対応',
      fire: '発火',
      absorb: '受ける',
      dig: '掘る'
    },
    preparing: { harass: '催促の準備', answer: '対応の準備', fire: '発火の準備' },
    lost: '負け',
    noWayOut: 'どこに置いても窒息します。',
    slight: '勝ち目はわずかです。',
    call: (name) => `${name}：`,
    later: (pairs) => `${pairs}手目で`,
    chokes: { always: '窒息します。', sometimes: '端数の降り方しだいで窒息します。' },
    cleared: (ojama) => `盤面のおじゃまを${ojama}個消します。`,
    due: (ojama) => `予告は${figure(ojama)}個。`,
    falls: (ojama, due) => (due > ojama ? `予告${figure(due)}個のうち` : '') + `${ojama}個受けます。`,
    holds: (least, most) =>
      most < 2
        ? '置いた後の自分の盤面に、すぐ撃てる連鎖はありません。'
        : least === most
          ? `置いた後の自分の盤面は${most}連鎖。`
          : `自分の盤面は、端数の降り方しだいで最大${most}連鎖。`,
    mayCover: '相手の発火点が埋まることがあります。',
    noAnswer: '相手は見えているツモでは対応できません。',
    outgunned: (ojama) => `相手が見えているツモで返せるのは最大${figure(ojama)}個です。`,
    armed: (links, ojama) => `相手には${links}連鎖（${figure(ojama)}個）が見えています。`,
    running: (links, seconds) => `相手の${links}連鎖はあと${seconds}秒続きます。`,
    holding: (links) =>
      links < 2 ? '相手の盤面に、すぐ撃てる連鎖はありません。' : `相手の盤面は${links}連鎖。`,
    thinking: '考えています…',
    watching: '次のツモでまたヒントを表示します。'
  }
);
