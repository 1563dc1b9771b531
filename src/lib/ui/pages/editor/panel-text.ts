import { plural, translations } from '$lib/platform/language/i18n.ts';

/** The words of the parts that load on first use. */
export const panelText = translations(
  {
    fall: 'Let fall',
    linkNumbers: 'Show link numbers, the path and the form',
    everyNumber: 'Number every piece of a link',
    lenses: { roles: 'Roles', triggers: 'Triggers' },
    pin: 'Pin',
    pinHint: 'Keep this chain, to compare it with your changes',
    queue: 'Change the pairs, or get a hint',
    noPairs: 'Add the pairs that come next, to get a hint here or to play them with Practise.',
    task: 'Task',
    noTask: 'None. Set one for the reader to play.',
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
    everyNumber: '離れたぷよにもすべて番号を付ける',
    lenses: { roles: '役割', triggers: '発火点' },
    pin: '比較',
    pinHint: 'この連鎖を固定して、変更後と比べます',
    queue: 'ツモの変更とヒント',
    noPairs: '次に来るツモを足すと、ここでヒントを見たり、「プレイ」でそのツモを置いたりできます。',
    task: '課題',
    noTask: 'なし。読む人が解く課題を付けられます。',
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
