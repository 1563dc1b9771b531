import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    you: 'You',
    rival: 'Rival',
    intro: (questions: number): string =>
      `Build a chain, and keep an eye on the rival. Its field is hidden ${questions} times, for one question each.`,
    toPass: (right: number, links: number): string =>
      `To pass, get ${right} right and build a ${links}-chain of your own.`,
    watching: 'Keep building, and watch the rival’s field.',
    newGame: 'Keep building. The rival has a new field.',
    paused: 'Paused, with the rival’s field hidden.',
    choked: 'Column 3 filled up, so your field was cleared.',
    resume: 'Go on',
    ownChain: (links: number): string => `Your longest chain: ${plural(links, 'link')}.`,
    answerKeys: 'Answer',
    marks: (asked: number, all: number, right: number): string =>
      `${asked} of ${all} answered, ${right} right`,
    questions: {
      length: 'How long is their main chain?',
      ready: 'Can they fire their main chain now?',
      quickest: 'What is their quickest attack?',
      harass: 'Is it safe to harass?'
    },
    terms: {
      length: (): string => 'Up to three puyos of one colour may set it off.',
      ready: (): string => 'They may use the three pairs in view.',
      quickest: (ojama: number): string =>
        `It must send ${ojama} ojama or more, with the three pairs in view.`,
      harass: (ojama: number): string => `It is safe if their three pairs cannot offset ${ojama} ojama.`
    },
    yes: 'Yes',
    no: 'No',
    links: (links: number): string => plural(links, 'link'),
    attacks: ['None', '1–2 links', '3 links', '4+ links'],
    right: 'Right!',
    wrong: (given: string): string => `“${given}” is wrong.`,
    length: (links: number, puyos: number, column: number): string =>
      `It has ${links} links, and ${plural(puyos, 'more puyo')} in column ${column} would set it off.`,
    ready: (links: number, pairs: number): string =>
      `They can: the numbered ${pairs > 1 ? 'pairs fire' : 'pair fires'} all ${links} links.`,
    unready: (links: number, column: number, most: number): string =>
      `They cannot: their ${links}-chain waits in column ${column}, and these pairs ${most ? `fire ${plural(most, 'link')} at most` : 'pop nothing'}.`,
    quickest: (links: number, ojama: number, seconds: string): string =>
      `It is the ringed ${links}-chain, which sends ${figure(ojama)} ojama in ${seconds}\u00a0s.`,
    noAttack: (ojama: number): string => `They have none: no chain with these pairs sends ${ojama} ojama.`,
    safe: (most: number, sent: number): string =>
      `It is safe: these pairs offset ${most ? `at most ${most}` : 'none'} of your ${sent} ojama.`,
    unsafe: (links: number, ojama: number, sent: number): string =>
      `It is not safe: the ringed ${links}-chain answers your ${sent} ojama with ${figure(ojama)}.`,
    waits: (links: number, column: number): string => `Their ${links}-chain waits in column ${column}.`,
    toScore: 'See the score',
    score: (right: number, all: number): string => `${right} of ${all} right`,
    passed: 'You passed!',
    again: 'Another round'
  },
  {
    you: '自分',
    rival: '相手',
    intro: (questions) =>
      `連鎖を組みながら相手を見ましょう。相手のフィールドが${questions}回隠れ、1問ずつ出題されます。`,
    toPass: (right, links) => `${right}問正解し、自分も${links}連鎖を組めば合格です。`,
    watching: '組みながら、相手のフィールドを見ましょう。',
    newGame: '相手のフィールドが変わりました。組み続けましょう。',
    paused: '一時停止中は、相手のフィールドが隠れます。',
    choked: '3列目が埋まったので、空にしました。',
    resume: '続ける',
    ownChain: (links) => `自分の最大連鎖：${links}連鎖。`,
    answerKeys: '答える',
    marks: (asked, all, right) => `${all}問中${asked}問に解答、${right}問正解`,
    questions: {
      length: '相手の本線は何連鎖？',
      ready: '相手は今、本線を撃てる？',
      quickest: '相手の最速の攻撃は？',
      harass: '今、催促しても安全？'
    },
    terms: {
      length: () => '同じ色を3個まで足して発火できる連鎖です。',
      ready: () => '見えている3手まで使えます。',
      quickest: (ojama) => `見えている3手で、おじゃまを${ojama}個以上送るものです。`,
      harass: (ojama) => `見えている3手で${ojama}個を相殺されなければ安全です。`
    },
    yes: 'はい',
    no: 'いいえ',
    links: (links) => `${links}連鎖`,
    attacks: ['なし', '1〜2連鎖', '3連鎖', '4連鎖以上'],
    right: '正解！',
    wrong: (given) => `「${given}」は不正解。`,
    length: (links, puyos, column) => `本線は${links}連鎖で、${column}列目にあと${puyos}個で発火します。`,
    ready: (links, pairs) => `番号の${pairs}手で、${links}連鎖すべてを撃てます。`,
    unready: (links, column, most) =>
      `${links}連鎖の発火点は${column}列目ですが、このツモでは${most ? `${most}連鎖までしか撃てません` : '何も消せません'}。`,
    quickest: (links, ojama, seconds) =>
      `最速は丸印の${links}連鎖で、${seconds}秒で${figure(ojama)}個を送ります。`,
    noAttack: (ojama) => `このツモでは、${ojama}個以上送れる連鎖はありません。`,
    safe: (most, sent) =>
      `このツモでは${sent}個のうち${most ? `${most}個までしか` : '1個も'}相殺できないので、安全です。`,
    unsafe: (links, ojama, sent) =>
      `${sent}個を送っても、丸印の${links}連鎖（${figure(ojama)}個）で対応されます。`,
    waits: (links, column) => `${links}連鎖の発火点は${column}列目です。`,
    toScore: '結果を見る',
    score: (right, all) => `${all}問中${right}問正解`,
    passed: '合格！',
    again: 'もう1回'
  }
);
