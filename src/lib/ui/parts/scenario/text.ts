import { aChain, figure, plural, translations } from '$lib/platform/language/i18n.ts';

const links = (count: number): string => plural(count, 'link');
const keeping = (kept: number): string => (kept ? `, and keep ${aChain(kept)}` : '');
const keepingJa = (kept: number): string => (kept ? `本線${kept}連鎖を残して、` : '');

export const t = translations(
  {
    you: 'You',
    opponent: 'Opponent',
    news: {
      ownAllClear: 'Your all clear adds 30 ojama to your next chain.',
      theirAllClear: 'They hold an all clear.',
      spentAllClear: 'Their all clear adds to this attack.',
      coming: (ojama: number): string => `${figure(ojama)} ojama ${ojama === 1 ? 'is' : 'are'} coming.`,
      reply: (ojama: number): string => `Their reply is bringing ${figure(ojama)} ojama.`
    },
    within: (pairs: number, aim: string): string =>
      `${pairs === 1 ? 'With this pair' : `Within ${pairs} pairs`}, ${aim}`,
    aims: {
      secondTurn: (asked: number): string => `build ${aChain(asked)} that turns at both walls.`,
      double: (kept: number): string =>
        `get a 2-double ready that spares your ${kept}-chain. Do not fire it.`,
      absorb: (asked: number): string => `have ${aChain(asked)} that you can still fire after the drop.`,
      hold: (asked: number): string => `have ${aChain(asked)} that you can fire. Do not fire it.`,
      answer: (left: number, kept: number): string =>
        `offset ${left ? `all but ${left}` : 'them all'}${keeping(kept)}.`,
      attack: (ojama: number, kept: number): string =>
        `send ${ojama} ojama more than they can offset${keeping(kept)}.`,
      fire: (asked: number, ojama: number, hurried: boolean): string =>
        `fire ${asked ? aChain(asked) : 'a chain'}${ojama ? ` worth ${figure(ojama)} ojama` : ''}` +
        (hurried ? ' before they land.' : '.'),
      finish: (longest: number): string =>
        `fill their third column past any reply, with ${links(longest)} at most.`
    },
    firstCounts: 'Your first attack counts.',
    pairsLeft: (pairs: number): string => `${plural(pairs, 'pair')} left`,
    progress: 'Progress towards the aim',
    figures: {
      links: 'Main chain',
      turns: 'Turns',
      double: '2-double',
      left: 'Not offset',
      fallen: 'Fallen',
      fired: 'Links fired',
      made: 'Ojama made',
      through: 'Gets through',
      lethal: 'Gets through',
      length: 'Links fired'
    },
    built: 'Links built',
    afterDrop: 'Chain after the drop',
    spared: 'Chain kept',
    landsIn: (seconds: string): string => `Lands in ${seconds} s`,
    atMost: (asked: number): string => `max ${asked}`,
    met: 'met',
    unmet: 'not met',
    misses: {
      links: (reached: number, asked: number): string =>
        `Your main chain has ${links(reached)}, and needs ${asked}.`,
      buried: (reached: number, asked: number): string =>
        `The drop can leave you ${reached ? links(reached) : 'no chain'} to fire, and you need ${asked}.`,
      spent: (reached: number, asked: number): string =>
        `Your 2-double would leave you ${reached ? links(reached) : 'no chain'}, and you need ${asked}.`,
      turns: (reached: number): string => `Your chain turns at ${reached ? 'only one' : 'neither'} wall.`,
      double: (): string => 'No 2-double is ready.',
      left: (reached: number, asked: number): string =>
        `${figure(reached)} ojama went unanswered, and the limit is ${asked}.`,
      fallen: (reached: number): string => `${figure(reached)} ojama fell before you fired.`,
      fired: (reached: number, asked: number): string => `You fired ${links(reached)}, and needed ${asked}.`,
      made: (reached: number, asked: number): string =>
        `You made ${figure(reached)} ojama, and needed ${figure(asked)}.`,
      through: (reached: number, asked: number): string =>
        `${figure(reached)} ojama got through, and you needed ${asked}.`,
      lethal: (reached: number, asked: number): string =>
        `${figure(reached)} ojama got through, and it takes ${asked} to be sure of finishing them.`,
      length: (reached: number, asked: number): string =>
        `You fired ${links(reached)}, and the limit is ${asked}.`
    },
    choked: 'Your third column filled up.',
    noShot: 'You ran out of pairs without firing.',
    smallPop: 'What you popped was too small to be an attack.',
    replied: (count: number, ojama: number): string =>
      `Their best reply is ${aChain(count)} worth ${figure(ojama)}.`,
    wins: {
      links: (reached: number): string => `You hold ${aChain(reached)}.`,
      turns: (): string => 'It turns at both walls.',
      double: (): string => 'A 2-double is ready beside it.',
      left: (reached: number): string =>
        reached ? `Only ${reached} ojama went unanswered.` : 'You offset it all.',
      fallen: (): string => '',
      fired: (reached: number): string => `You fired ${aChain(reached)}.`,
      made: (reached: number): string => `It made ${figure(reached)} ojama.`,
      through: (reached: number): string => `${figure(reached)} ojama got through.`,
      lethal: (reached: number, asked: number): string =>
        `${figure(reached)} ojama got through, and ${asked} would finish them.`,
      length: (reached: number): string => `It took ${links(reached)}.`
    },
    won: 'You did it!',
    wonLive: 'Won in real time!',
    missed: 'Not this time',
    way: 'A way that works',
    yourTry: (miss: string): string => `Your try: ${miss}`,
    watch: 'Watch the framed pairs, then try it yourself.',
    showWay: 'Solution',
    tryAgain: 'Try again',
    hintCosts: 'A hint counts as a miss.',
    realTime: 'Real time',
    tryRealTime: 'Now in real time',
    start: 'Start',
    resume: 'Resume',
    study: 'Open in the match page',
    asPlayed: 'As played',
    pointing: 'The outlined puyos set off your main chain. Press a figure to see the puyos that it counts.',
    noClock: 'The clock runs only while your pair falls or a chain pops, so think as long as you like.'
  },
  {
    you: 'あなた',
    opponent: '相手',
    news: {
      ownAllClear: '全消しで、次の連鎖におじゃま30個が加わります。',
      theirAllClear: '相手は全消しを持っています。',
      spentAllClear: '全消し付きの攻撃です。',
      coming: (ojama) => `おじゃまが${figure(ojama)}個来ます。`,
      reply: (ojama) => `相手の返しで、おじゃまが${figure(ojama)}個来ます。`
    },
    within: (pairs, aim) => `${pairs === 1 ? 'この1手で' : `${pairs}手以内に`}、${aim}`,
    aims: {
      secondTurn: (asked) => `両側の壁で折り返す${asked}連鎖を組みましょう。`,
      double: (kept) => `本線${kept}連鎖を壊さない2連鎖ダブルを用意しましょう。まだ撃ちません。`,
      absorb: (asked) => `降ったあとでも${asked}連鎖を撃てる形にしましょう。`,
      hold: (asked) => `${asked}連鎖を撃てる形にしましょう。まだ撃ちません。`,
      answer: (left, kept) =>
        `${keepingJa(kept)}${left ? `残り${left}個以下まで` : 'すべて'}相殺しましょう。`,
      attack: (ojama, kept) => `${keepingJa(kept)}相手が返しきれないおじゃまを${ojama}個送りましょう。`,
      fire: (asked, ojama, hurried) =>
        `${hurried ? '降る前に' : ''}${ojama ? `おじゃま${figure(ojama)}個以上の` : ''}${asked || ''}連鎖を撃ちましょう。`,
      finish: (longest) => `${longest}連鎖以下で、どう返されても相手の3列目を埋めましょう。`
    },
    firstCounts: '最初の攻撃で判定します。',
    pairsLeft: (pairs) => `残り${pairs}手`,
    progress: '目標までの状況',
    figures: {
      links: '本線',
      turns: '折り返し',
      double: '2ダブ',
      left: '未相殺',
      fallen: '降った数',
      fired: '撃った連鎖',
      made: 'おじゃま',
      through: '通る数',
      lethal: '通る数',
      length: '撃った連鎖'
    },
    built: '今の連鎖',
    afterDrop: '降ったあとの連鎖',
    spared: '残る本線',
    landsIn: (seconds) => `降るまで${seconds}秒`,
    atMost: (asked) => `${asked}以下`,
    met: '達成',
    unmet: '未達成',
    misses: {
      links: (reached, asked) => `本線は${reached}連鎖で、目標は${asked}連鎖です。`,
      buried: (reached, asked) =>
        `降り方しだいで${reached ? `${reached}連鎖しか` : '何も'}撃てません。目標は${asked}連鎖です。`,
      spent: (reached, asked) =>
        `2連鎖ダブルを撃つと、本線が${reached ? `${reached}連鎖しか` : ''}残りません。目標は${asked}連鎖です。`,
      turns: (reached) => (reached ? '折り返しが片側だけです。' : '折り返しがありません。'),
      double: () => '2連鎖ダブルができていません。',
      left: (reached, asked) => `${figure(reached)}個を相殺できませんでした。目標は${asked}個以下です。`,
      fallen: (reached) => `撃つ前に${figure(reached)}個降りました。`,
      fired: (reached, asked) => `撃ったのは${reached}連鎖で、目標は${asked}連鎖です。`,
      made: (reached, asked) => `おじゃまは${figure(reached)}個で、目標は${figure(asked)}個です。`,
      through: (reached, asked) => `通ったのは${figure(reached)}個で、目標は${asked}個です。`,
      lethal: (reached, asked) => `通ったのは${figure(reached)}個で、確実なとどめには${asked}個必要です。`,
      length: (reached, asked) => `撃ったのは${reached}連鎖で、目標は${asked}連鎖以下です。`
    },
    choked: '3列目が埋まりました。',
    noShot: '撃たないまま手数が尽きました。',
    smallPop: '消した量が少なく、攻撃になりませんでした。',
    replied: (count, ojama) => `相手の最善の返しは${count}連鎖（${figure(ojama)}個）です。`,
    wins: {
      links: (reached) => `本線は${reached}連鎖あります。`,
      turns: () => '両側の壁で折り返しています。',
      double: () => '2連鎖ダブルも用意できました。',
      left: (reached) => (reached ? `残りは${reached}個だけです。` : 'すべて相殺しました。'),
      fallen: () => '',
      fired: (reached) => `${reached}連鎖を撃ちました。`,
      made: (reached) => `おじゃまは${figure(reached)}個です。`,
      through: (reached) => `${figure(reached)}個が通りました。`,
      lethal: (reached, asked) => `とどめに必要な${asked}個に対し、${figure(reached)}個が通りました。`,
      length: (reached) => `${reached}連鎖で足りました。`
    },
    won: '成功！',
    wonLive: 'お見事！',
    missed: '残念',
    way: '成功する手順',
    yourTry: (miss) => `あなたの手：${miss}`,
    watch: '枠のついたツモを見て、自分でも置いてみましょう。',
    showWay: '解答',
    tryAgain: 'もう一度',
    hintCosts: 'ヒントを見ると失敗として数えます。',
    realTime: 'リアルタイム',
    tryRealTime: 'リアルタイムで挑戦',
    start: 'スタート',
    resume: '再開',
    study: '「対戦の検討」で開く',
    asPlayed: '置いた手順',
    pointing: '線で囲んだぷよが本線の発火点です。数字を押すと、どのぷよのことかを示します。',
    noClock: '時間が進むのは、ツモが落ちる間と連鎖の間だけです。ゆっくり考えてください。'
  }
);
