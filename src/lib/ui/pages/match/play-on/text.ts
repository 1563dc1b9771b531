import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    playOnFrom: (time: string): string => `Play on from ${time}`,
    over: 'The round is over here. Go back on the timeline to play on from an earlier instant.',
    youTake: 'You take',
    firstPlayerTakes: 'Player 1 takes',
    sides: ['Left field', 'Right field'],
    beyondComputer: {
      rules:
        'The computer plays only Tsu with a pop size of 4, and this chapter has other rules. A friend can play it.',
      cells: 'The computer cannot play with point puyos, suns, iron or walls on either field. A friend can.'
    },
    tooSlow: (level: string, faster: string): string =>
      `${level} is slow for a stack this high, and may choke at once. Choose ${faster} or above.`,
    becomesBranch: 'What you play is added to this chapter as a branch.',
    pairsAreDealt: 'When the written pairs run out, more are dealt, and the chapter keeps them.',
    matchWaits: 'Your match in Versus waits until you have finished.',
    earlierIsKept: 'The round that you were playing on stops, and is added to its own chapter.',
    start: 'Start'
  },
  {
    playOnFrom: (time) => `${time} から対戦`,
    over: 'この時点で試合は終わっています。タイムラインを戻してから始めてください。',
    youTake: '操作する側',
    firstPlayerTakes: '1Pが操作する側',
    sides: ['左のフィールド', '右のフィールド'],
    beyondComputer: {
      rules:
        'コンピュータが戦えるのは4個消しの通ルールだけで、この章はルールが違います。2人対戦ならできます。',
      cells:
        '得点ぷよ・太陽ぷよ・鉄ぷよ・壁がどちらかのフィールドにあると、コンピュータは戦えません。2人対戦ならできます。'
    },
    tooSlow: (level, faster) =>
      `この高さでは${level}の操作が間に合わず、すぐ窒息することがあります。${faster}以上がおすすめです。`,
    becomesBranch: '対戦した手順は、この章に分岐として加わります。',
    pairsAreDealt: '指定したツモが尽きたら続きが配られ、この章に残ります。',
    matchWaits: '途中の対戦は、これが終わるまでそのまま残ります。',
    earlierIsKept: '前に途中から始めた試合は終了し、元の章に加わります。',
    start: '開始'
  }
);
