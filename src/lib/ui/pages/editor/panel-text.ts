import { plural, translations } from '$lib/platform/language/i18n.ts';

/** The words of the parts that load on first use. */
export const panelText = translations(
  {
    fall: 'Let fall',
    linkNumbers: 'Show link numbers, the path and the form',
    mirror: 'Mirror',
    shift: { left: 'Shift left', right: 'Shift right', up: 'Shift up', down: 'Shift down' },
    swap: 'Swap',
    swapFirst: 'First colour to swap',
    swapSecond: 'Second colour to swap',
    examples: 'Examples',
    recovery: (percent: number): string => `Recovery rate ${percent}%`,
    recoveryHint: 'The share of the coloured puyos that this chain pops.',
    intended: (links: number, keys: number): string =>
      `${plural(links, 'link')} with ${plural(keys, 'key puyo')}`,
    showIntended: 'Show the chain that is still being built',
    triggersHint: 'Each chain that can be set off, by column and colour: its links, and the puyos to add.'
  },
  {
    fall: '落とす',
    linkNumbers: '消える順番・連鎖の道筋・形を表示',
    mirror: '反転',
    shift: { left: '左へずらす', right: '右へずらす', up: '上へずらす', down: '下へずらす' },
    swap: '色交換',
    swapFirst: '交換する色（1つ目）',
    swapSecond: '交換する色（2つ目）',
    examples: 'サンプル',
    recovery: (percent) => `回収率 ${percent}%`,
    recoveryHint: '色ぷよのうち、この連鎖で消える割合です。',
    intended: (links, keys) => `キーぷよ${keys}個で${links}連鎖`,
    showIntended: '組みかけの連鎖を表示します',
    triggersHint: '発火できる連鎖を列と色ごとに示します。数字は連鎖数と、足すぷよの数です。'
  }
);
