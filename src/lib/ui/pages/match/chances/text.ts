import { translations } from '$lib/platform/language/i18n.ts';

const otherRules = 'No win chances under these rules.';
const otherRulesJa = 'このルールでは勝率を出せません。';

export const t = translations(
  {
    chance: 'Chance of winning',
    estimate: 'Chance of winning: an estimate, for two strong players at best speed',
    unknown: 'Not known yet',
    draw: 'Draw',
    graph: (name: string, course: string): string => `Graph of the chance that ${name} wins: ${course}.`,
    off: {
      over: '',
      noPairs: 'No win chances until a side has pairs.',
      rules: otherRules,
      allClear: otherRules,
      cells: 'No win chances with these special puyos.',
      queue: 'No win chances with ojama among the pairs.'
    },
    failed: 'The win chances could not be worked out.'
  },
  {
    chance: '勝率',
    estimate: '勝率：強い2人が最速で置く場合の推定',
    unknown: 'まだ分かりません',
    draw: '引き分け',
    graph: (name, course) => `${name}の勝率のグラフ：${course}。`,
    off: {
      over: '',
      noPairs: 'ツモがないため、勝率を出せません。',
      rules: otherRulesJa,
      allClear: otherRulesJa,
      cells: '特殊ぷよがあるため勝率を出せません。',
      queue: 'ツモの間におじゃまがあり、勝率を出せません。'
    },
    failed: '勝率を計算できませんでした。'
  }
);
