import { aChain, figure, plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    review: 'Review this round',
    reviewLine: 'Review this line',
    points: 'Turning points',
    pointsElsewhere: 'Turning points of another line',
    swing: (from: string, to: string, name: string, before: number, after: number): string =>
      `The graph swings most between ${from} and ${to}, from ${before}% to ${after}% for ${name}.`,
    watchSwing: 'Watch the swing',
    reviewing: 'Reviewing the moves',
    off: 'The review is off wherever the race is: it needs Tsu rules, plain pairs, and only colours and ojama on the fields.',
    nothingJudged: 'There is no move to judge.',
    loss: 'Estimated chance of winning given away',
    assumes:
      'The chances are estimates at each player’s own pace, and suppose that the opponent finds the best reply.',
    both: 'Both sides',
    save: 'Save as a scenario',
    saved: 'Saved. It is in Replay now, and in Today from tomorrow.',
    playSaved: 'Play it',
    noScenario:
      'This slip cannot be a scenario, as no aim in figures tells the better move from the one played.',
    none: 'No move gave much away, by what its player could see.',
    skipped: (count: number): string => `Not judged: ${plural(count, 'doubtful or edited move')}.`,
    move: (name: string, number: number): string => `${name} · move ${number}`,
    kinds: {
      missedKill: 'Missed kill',
      missedAnswer: 'Missed answer',
      missedAttack: 'Missed attack',
      firedEarly: 'Fired too early',
      costlyAttack: 'Costly attack',
      brokeChain: 'Broke the main chain',
      blockedTrigger: 'Blocked the trigger',
      choked: 'Choked',
      weaker: 'Weaker move'
    },
    couldSend: (links: number, sent: number): string =>
      `The pairs in view could have sent ${figure(sent)} ojama with ${aChain(links)}.`,
    wouldChoke: (room: number, reply: number): string =>
      `It takes ${room} to fill the opponent’s third column, and ` +
      (reply ? `their pairs in view made ${figure(reply)} at most.` : 'they had no answer in view.'),
    couldAnswer: (due: number, links: number, taken: number): string =>
      `${figure(due)} ojama were due, and ${aChain(links)} in view would have left ${taken ? figure(taken) : 'none'} of them.`,
    firedDuring: (links: number, seconds: string): string =>
      `It fired ${aChain(links)} when the opponent’s chain still had ${seconds} s to run.`,
    firedAgainst: (links: number, theirs: number): string =>
      `It fired ${aChain(links)} while the opponent’s field held ${aChain(theirs)}.`,
    firedAlone: (links: number): string => `It fired ${aChain(links)} that could have waited.`,
    popped: (links: number, ojama: number): string =>
      `It popped ${aChain(links)} for ${ojama ? figure(ojama) : 'no'} ojama.`,
    shortened: (held: number, left: number): string =>
      left
        ? `The longest chain that could be set off fell from ${held} links to ${left}.`
        : `The field held ${aChain(held)} before it, and none that could be set off after.`,
    choked: 'It filled the top of the third column, which another placement left free.',
    wereDue: (due: number): string => `${figure(due)} ojama ${due === 1 ? 'was' : 'were'} due.`,
    betterFires: (links: number, ojama: number): string =>
      `The better line fires ${aChain(links)} for ${ojama ? figure(ojama) : 'no'} ojama.`,
    lessRoom: (left: number, kept: number): string =>
      `It left ${plural(left, 'free cell')} in the third column, where the better move leaves ${kept}.`,
    weaker: 'The search finds better ways to go on from another placement.',
    holdsLess: (left: number, kept: number): string =>
      `It left ${left ? aChain(left) : 'no chain'} ready to set off, where the better move leaves ${aChain(kept)}.`,
    played: 'Played',
    better: 'Better',
    fired: (links: number, ojama: number): string => `${links}-chain, ${figure(ojama)} ojama`,
    chance: 'Estimated chance of winning',
    watch: { played: 'Watch what was played', better: 'Play the better line as a branch' },
    tryAgain: 'Try again'
  },
  {
    review: 'この試合を振り返る',
    reviewLine: 'この手順を振り返る',
    points: '勝負の分かれ目',
    pointsElsewhere: '別の手順の分かれ目',
    swing: (from, to, name, before, after) =>
      `グラフが最も動くのは ${from} から ${to} で、${name}の勝率が${before}%から${after}%に上がります。`,
    watchSwing: 'その場面を再生',
    reviewing: '振り返り中',
    off: '振り返りは、撃ち合いと同じく、通ルール・通常のツモ・色ぷよとおじゃまぷよだけのフィールドで使えます。',
    nothingJudged: '評価できる手がありません。',
    loss: '失った推定勝率',
    assumes: '勝率は、両者の実際の速さで、相手が最善の応手を見つける場合の推定です。',
    both: '両者',
    save: '実戦問題として保存',
    saved: '保存しました。復習ですぐ解けて、明日からは今日の練習にも出ます。',
    playSaved: '解いてみる',
    noScenario: 'この局面は問題にできません。見えているツモでは、実戦の手と差がつく目標を作れませんでした。',
    none: '見えていた範囲では、大きく損をした手はありません。',
    skipped: (count) => `不確かな手や編集された手（${count}手）は評価していません。`,
    move: (name, number) => `${name}の${number}手目`,
    kinds: {
      missedKill: 'とどめの見逃し',
      missedAnswer: '対応の見逃し',
      missedAttack: '攻めの見逃し',
      firedEarly: '早すぎる発火',
      costlyAttack: '本線を削る攻め',
      brokeChain: '本線の暴発',
      blockedTrigger: '発火点をふさいだ',
      choked: '窒息',
      weaker: '疑問手'
    },
    couldSend: (links, sent) =>
      `見えていたツモで${links}連鎖を撃てば、おじゃまを${figure(sent)}個送れました。`,
    wouldChoke: (room, reply) =>
      `相手の3列目は${room}個で埋まり、` +
      (reply
        ? `相手に見えていた連鎖は最大${figure(reply)}個でした。`
        : '相手には対応が見えていませんでした。'),
    couldAnswer: (due, links, taken) =>
      `おじゃまが${figure(due)}個来ていました。見えていた${links}連鎖なら、` +
      (taken ? `残りは${figure(taken)}個でした。` : 'すべて相殺できました。'),
    firedDuring: (links, seconds) => `相手の連鎖があと${seconds}秒続くところで、${links}連鎖を撃ちました。`,
    firedAgainst: (links, theirs) => `相手が${theirs}連鎖を持っているところで、${links}連鎖を撃ちました。`,
    firedAlone: (links) => `まだ待てる${links}連鎖を撃ちました。`,
    popped: (links, ojama) => `${links}連鎖（おじゃま${figure(ojama)}個）を撃ちました。`,
    shortened: (held, left) =>
      left
        ? `撃てる最長の連鎖が${held}連鎖から${left}連鎖に減りました。`
        : `${held}連鎖があったのに、撃てる連鎖がなくなりました。`,
    choked: '3列目の最上段を埋めました。別の置き方なら空いていました。',
    wereDue: (due) => `おじゃまが${figure(due)}個来ていました。`,
    betterFires: (links, ojama) => `改善手順なら${links}連鎖（おじゃま${figure(ojama)}個）を撃てました。`,
    lessRoom: (left, kept) => `この手では3列目の空きが${left}段、改善手なら${kept}段でした。`,
    weaker: '探索では、別の置き方のほうがその後の展開が良くなります。',
    holdsLess: (left, kept) =>
      `この手では撃てる連鎖が${left ? `${left}連鎖` : 'なく'}、改善手なら${kept}連鎖でした。`,
    played: '実戦',
    better: '改善',
    fired: (links, ojama) => `${links}連鎖・${figure(ojama)}個`,
    chance: '推定勝率',
    watch: { played: '実戦の手を再生', better: '改善手順を分岐として再生' },
    tryAgain: 'やり直す'
  }
);
