import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    about: {
      'second-turn': 'Carry a chain round the far wall and up.',
      'sub-chain': 'Add a 2-double to your base without harming the main chain.',
      harass: 'Fire a short attack that the opponent cannot answer.',
      answer: 'Offset an attack to within a row, and keep your main chain.',
      dig: 'Keep your trigger above the coming ojama, or get it back afterwards.',
      extend: 'The opponent has fired. Add links, and fire before their chain ends.',
      'second-chain': 'You fired first. Build again from what is left.',
      finish: 'See that the opponent is buried or spent, and fire what is enough.',
      'all-clear': 'Play the opening after an all clear by either side.'
    },
    toScenarios: 'On to the scenarios',
    steps: 'What makes this skill done',
    lesson: 'Take the lesson',
    wins: (needed: number): string => `Win ${needed} scenarios`,
    liveWin: 'Win one in real time',
    scenario: (number: number): string => `Scenario ${number}`,
    states: { live: 'won in real time', won: 'won', missed: 'not won yet' },
    more: 'More like these'
  },
  {
    about: {
      'second-turn': '反対側の壁でもう一度折り返して、上へ伸ばします。',
      'sub-chain': '本線をこわさずに、土台の上に2ダブを用意します。',
      harass: '相手が対応できない短い連鎖を撃ちます。',
      answer: '本線を残したまま、攻撃を1段以内まで相殺します。',
      dig: '発火点をおじゃまより上に保つか、埋まった発火点を掘り出します。',
      extend: '相手が先に撃ちました。その連鎖が終わるまでに伸ばして撃ちます。',
      'second-chain': '先に撃ったあと、残ったぷよで組み直します。',
      finish: '相手が埋まっているか撃ち終えたのを見て、足りるだけの連鎖を撃ちます。',
      'all-clear': 'どちらかが全消しを取ったあとの序盤を戦います。'
    },
    toScenarios: '実戦問題へ',
    steps: '完了までの流れ',
    lesson: 'レッスンを受ける',
    wins: (needed) => `実戦問題を${needed}問クリア`,
    liveWin: 'リアルタイムで1問クリア',
    scenario: (number) => `第${number}問`,
    states: { live: 'リアルタイムでクリア済み', won: 'クリア済み', missed: '未クリア' },
    more: '似た問題を作る'
  }
);
