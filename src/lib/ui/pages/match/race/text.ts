import { figure, plural, translations } from '$lib/platform/language/i18n.ts';

const You = (you: boolean): string => (you ? 'You' : 'They');
const your = (you: boolean): string => (you ? 'your' : 'their');
const who = (you: boolean): string => (you ? '自分' : '相手');

/** `you` says whether the one who is spoken of is the side that is spoken to. */
export const t = translations(
  {
    off: {
      moving: 'Pause to see whether to fire.',
      over: 'The round is over. Go back to see whether to fire.',
      rules: 'The race is off: it needs Tsu scoring and a pop size of 4.',
      allClear: 'The race is off: it needs an all clear to be paid with the next chain.',
      cells: 'The race is off: a field has point puyos, suns, iron or walls.',
      queue: 'The race is off here: ojama is written among a side’s next pairs.'
    },
    failed: 'The race could not be worked out. Its tab says why.',
    switchSide: (name: string): string => `${name}: switch to the other side`,
    kinds: { main: 'Main chain', prompt: 'Before the drop', short: 'Short attack', running: 'Running' },
    bestInView: 'Best in view',
    nothing: 'No sure chain with the pairs in view.',
    holds: (links: number): string => `${links}-chain on the field`,
    due: (ojama: number): string => `${figure(ojama)} ojama due`,
    carried: (points: number): string => `${plural(points, 'point')} carried`,
    links: (links: number): string => plural(links, 'link'),
    ojama: (ojama: number): string => `${figure(ojama)} ojama`,
    seconds: (seconds: string): string => `${seconds} s`,
    play: (name: string, chain: string): string => `Play as a branch: ${name}, ${chain}`,
    exact: 'Exact, at best speed, if nothing else is fired',
    estimated: 'Estimated, on pairs not yet seen',
    fire: (you: boolean, pairs: number): string =>
      `${you ? 'Fire' : 'If they fire'} ${['now', 'with the second pair', 'with the third pair'][pairs - 1]}:`,
    running: (you: boolean): string => `${you ? 'Your' : 'Their'} chain is running:`,
    chain: (links: number, ojama: number, seconds: string): string =>
      `${plural(links, 'link')}, ${figure(ojama)} ojama, over in ${seconds} s.`,
    fallen: (you: boolean, ojama: number): string => `${You(you)} take ${figure(ojama)} ojama first.`,
    left: (you: boolean, ojama: number): string => `It leaves ${figure(ojama)} in ${your(you)} tray.`,
    sent: (ojama: number): string => `After the offset it sends ${figure(ojama)}.`,
    cancelled: 'All of it goes on the offset.',
    lethal: (you: boolean): string => `It is lethal unless ${you ? 'you' : 'they'} pop something.`,
    always: (you: boolean, links: number): string =>
      `Unanswered, it buries the trigger of ${your(you)} ${links}-chain as it stands.`,
    sometimes: (you: boolean, links: number): string =>
      `It may bury the trigger of ${your(you)} ${links}-chain, depending on where the odd ojama fall.`,
    noTime: (you: boolean): string => `${You(you)} get no pair before it lands.`,
    noReply: (you: boolean, pairs: number): string =>
      `${You(you)} get about ${plural(pairs, 'pair')}, and are unlikely to find an answer.`,
    grows: (you: boolean, pairs: number, from: number, links: number, ojama: number): string =>
      `${You(you)} get about ${plural(pairs, 'pair')}, and ${your(you)} ${from} links can grow to about ${links}, for ${figure(ojama)}.`,
    replies: (you: boolean, pairs: number, links: number, ojama: number): string =>
      `${You(you)} get about ${plural(pairs, 'pair')}, and can answer with about ${plural(links, 'link')}, for ${figure(ojama)}.`,
    comeback: (you: boolean, links: number, ojama: number): string =>
      `${You(you)} could then come back with about ${plural(links, 'link')}, for ${figure(ojama)}.`,
    takes: (you: boolean, ojama: number): string => `${You(you)} would take about ${figure(ojama)}.`,
    takesMore: (you: boolean, ojama: number): string => `${You(you)} would take about ${figure(ojama)} more.`,
    accepts: (you: boolean, ojama: number): string =>
      `So ${you ? 'you' : 'they'} do better to hold that chain, and take the ${figure(ojama)}.`,
    isOver: 'The round is over.',
    whatDecided: 'What decided it?',
    even: 'It would come out about even.',
    probablyLethal: 'That is probably lethal.',
    clock: 'The exchange on the clock',
    about: (what: string): string => `about ${what}`,
    fired: 'Fired',
    noAttack: 'No attack is in view.',
    noAnswer: (ojama: number): string => `No sure answer is in view to the ${figure(ojama)} ojama due.`,
    sends: (links: number, ojama: number): string => `Your ${links}-chain sends ${figure(ojama)}.`,
    inView: (links: number, ojama: number): string => `Your ${links}-chain in view makes ${figure(ojama)}.`,
    backfires: (ojama: number): string => `Fire, and you take about ${figure(ojama)}.`,
    covers: 'Unanswered, it buries their trigger.',
    against: (pairs: number, ojama: number, theirs: number): string =>
      `About ${plural(pairs, 'pair')}, for about ${figure(ojama)} against their ${figure(theirs)}.`,
    clears: (links: number): string => `Your ${links}-chain clears your tray.`,
    softens: (links: number, ojama: number, left: number): string =>
      `Your ${links}-chain offsets ${figure(ojama)}, and leaves ${figure(left)}.`
  },
  {
    off: {
      moving: '止めると、撃つべきかを表示します。',
      over: '決着しました。戻すと、撃つべきかを表示します。',
      rules: '撃ち合いの計算は、通の得点・4個消しでのみ使えます。',
      allClear: '撃ち合いの計算は、全消しを次の連鎖で加算するルールでのみ使えます。',
      cells: '得点ぷよ・太陽ぷよ・鉄ぷよ・壁があるため、撃ち合いは計算できません。',
      queue: 'ツモの間におじゃまが書かれているため、ここでは撃ち合いを計算できません。'
    },
    failed: '撃ち合いを計算できませんでした。理由はタブにあります。',
    switchSide: (name) => `${name}：視点を切り替える`,
    kinds: { main: '本線', prompt: '降る前に', short: '催促', running: '連鎖中' },
    bestInView: '見える最大',
    nothing: '見えているツモで確実に撃てる連鎖はありません。',
    holds: (links) => `盤面に${links}連鎖`,
    due: (ojama) => `予告${figure(ojama)}個`,
    carried: (points) => `繰越${figure(points)}点`,
    links: (links) => `${links}連鎖`,
    ojama: (ojama) => `${figure(ojama)}個`,
    seconds: (seconds) => `${seconds}秒`,
    play: (name, chain) => `分岐として打つ：${name}、${chain}`,
    exact: '確定（最速で置き、ほかに発火がない場合）',
    estimated: '推定（まだ見えないツモによる）',
    fire: (you, pairs) => `${you ? '' : '相手が'}${pairs > 1 ? `${pairs}手目で` : '今'}撃つと：`,
    running: (you) => `${who(you)}が連鎖中：`,
    chain: (links, ojama, seconds) => `${links}連鎖、おじゃま${figure(ojama)}個、${seconds}秒後に終了。`,
    fallen: (you, ojama) => `先に${who(you)}へ${figure(ojama)}個降ります。`,
    left: (you, ojama) => `${who(you)}の予告に${figure(ojama)}個残ります。`,
    sent: (ojama) => `相殺後に送るのは${figure(ojama)}個です。`,
    cancelled: 'すべて相殺に使われます。',
    lethal: (you) => `${who(you)}が何も消さなければ致死量です。`,
    always: (you, links) => `対応がなければ、${who(you)}の今の${links}連鎖の発火点が埋まります。`,
    sometimes: (you, links) => `端数の降り方しだいで、${who(you)}の${links}連鎖の発火点が埋まります。`,
    noTime: (you) => `${who(you)}は降る前に1手も置けません。`,
    noReply: (you, pairs) => `${who(you)}は約${pairs}手置けますが、対応は難しそうです。`,
    grows: (you, pairs, from, links, ojama) =>
      `${who(you)}は約${pairs}手置けて、${from}連鎖を約${links}連鎖（${figure(ojama)}個）まで伸ばせそうです。`,
    replies: (you, pairs, links, ojama) =>
      `${who(you)}は約${pairs}手置けて、約${links}連鎖（${figure(ojama)}個）で返せそうです。`,
    comeback: (you, links, ojama) =>
      `その間に${who(you)}は約${links}連鎖（${figure(ojama)}個）を組めそうです。`,
    takes: (you, ojama) => `${who(you)}が約${figure(ojama)}個受ける見込みです。`,
    takesMore: (you, ojama) => `${who(you)}がさらに約${figure(ojama)}個受ける見込みです。`,
    accepts: (you, ojama) => `そのため${who(you)}は撃たずに${figure(ojama)}個を受けるほうが得です。`,
    isOver: '決着しました。',
    whatDecided: '勝負の分かれ目は？',
    even: 'ほぼ互角の見込みです。',
    probablyLethal: 'おそらく致命的です。',
    clock: '撃ち合いの時間',
    about: (what) => `約${what}`,
    fired: '発火済み',
    noAttack: '見えているツモでは攻撃できません。',
    noAnswer: (ojama) => `予告${figure(ojama)}個への確実な対応は見えていません。`,
    sends: (links, ojama) => `${links}連鎖で${figure(ojama)}個。`,
    inView: (links, ojama) => `${links}連鎖（${figure(ojama)}個）が見えています。`,
    backfires: (ojama) => `撃つと返されて約${figure(ojama)}個受ける見込みです。`,
    covers: '対応がなければ発火点が埋まります。',
    against: (pairs, ojama, theirs) =>
      `あと約${pairs}手。相手の${figure(theirs)}個に対し約${figure(ojama)}個。`,
    clears: (links) => `${links}連鎖で予告をすべて相殺できます。`,
    softens: (links, ojama, left) => `${links}連鎖で${figure(ojama)}個相殺し、${figure(left)}個残ります。`
  }
);
