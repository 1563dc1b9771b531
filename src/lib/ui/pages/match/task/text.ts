import { translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    invitation: 'Set a scenario here for',
    setFor: (name: string): string => `Set a scenario for ${name}`,
    cutOut: (number: number): string => `The scenario is chapter ${number}. The whole match stays before it.`,
    plays: (name: string, time: string): string => `The reader plays ${name} from ${time}`,
    remove: 'Remove the task',
    aim: 'Aim',
    aims: {
      answer: 'Offset an attack',
      hold: 'Hold a chain',
      secondTurn: 'Turn at both walls',
      double: 'Ready a 2-double',
      attack: 'Land an attack',
      fire: 'Fire a chain',
      finish: 'Finish them'
    },
    figures: { left: 'Ojama let through', ojama: 'Ojama', longest: 'Most links', kept: 'Links to keep' },
    won: (way: string): string => `It can be won: ${way}.`,
    lucky: 'That way needs pairs that are out of view, or luck with the ojama.',
    plain: 'Building on regardless wins too, so it may be too easy.',
    notFound:
      'No way to win was found with the pairs in view. Ask for less, or play one on the reader’s field.',
    keep: 'Use it for hints',
    addToGuide: 'Add to a guide',
    pickGuide: 'A copy of this chapter goes at the end of the study that you pick.',
    noGuides: 'Recent has no other study with room for it. To start a guide here, add a chapter.'
  },
  {
    invitation: 'この場面を課題にする',
    setFor: (name) => `${name}の課題にする`,
    cutOut: (number) => `課題は第${number}章になりました。対戦全体は前の章に残っています。`,
    plays: (name, time) => `${time} から${name}を操作`,
    remove: '課題を外す',
    aim: '目標',
    aims: {
      answer: '攻撃を相殺する',
      hold: '連鎖を構える',
      secondTurn: '両側で折り返す',
      double: '2ダブを用意する',
      attack: '攻撃を通す',
      fire: '連鎖を撃つ',
      finish: 'とどめを刺す'
    },
    figures: { left: '受けてよい数', ojama: 'おじゃまの数', longest: '連鎖数の上限', kept: '残す連鎖数' },
    won: (way) => `達成できます：${way}`,
    lucky: 'この手順は、見えていないツモか、おじゃまの降り方に頼っています。',
    plain: '普通に組むだけでも達成できるので、易しすぎるかもしれません。',
    notFound:
      '見えているツモで達成する手順は見つかりませんでした。目標を下げるか、盤面で手順を置いてください。',
    keep: 'ヒントに使う',
    addToGuide: '解説に追加',
    pickGuide: '選んだ譜の最後に、この章のコピーを追加します。',
    noGuides: '「最近」に追加先の譜がありません。ここから解説を始めるには、章を追加してください。'
  }
);
