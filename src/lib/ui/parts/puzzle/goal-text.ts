import type { Chain } from '$lib/engine/chain.ts';
import { amountsFor, meetsGoal } from '$lib/engine/puzzle/judge.ts';
import { makeGoal, type Goal, type GoalColour, type GoalKind } from '$lib/engine/puzzle/goal.ts';
import { translations } from '$lib/platform/language/i18n.ts';
import { words } from '$lib/ui/app/text.ts';

/** `n` is worded with its comparison, and `s` ends the noun that it counts. `colour` is undefined where any will do. */
type Wording = (n: string, colour: string | undefined, puyos: string, s: string) => string;

const t = translations(
  {
    amounts: { atLeast: (n) => `${n} or more`, exactly: (n) => `exactly ${n}` } as Record<
      'atLeast' | 'exactly',
      (n: number, unit: string) => string
    >,
    puyos: (colour: GoalColour, name: string, s: string): string =>
      colour === 'all' ? `puyo${s}` : colour === 'ojama' ? 'ojama' : `${name.toLowerCase()} puyo${s}`,
    coloured: 'Coloured',
    anyPop: 'Pop a group',
    noPop: 'The last move popped nothing.',
    left: (count: number): string => `${count} still to clear.`,
    reached: (amount: number, wanted: number): string => `That made ${amount}; the goal is ${wanted}.`,
    goals: {
      clear: (_n, _colour, puyos) => `Clear all ${puyos}`,
      totalColours: (n, _colour, _puyos, s) => `Pop ${n} colour${s} in all`,
      totalCount: (n, _colour, puyos) => `Clear ${n} ${puyos} in all`,
      chain: (n, _colour, _puyos, s) => `Fire a chain of ${n} link${s}`,
      chainAndClear: (n, _colour, puyos, s) => `Fire a chain of ${n} link${s} that clears all ${puyos}`,
      coloursAtOnce: (n, _colour, _puyos, s) => `Pop ${n} colour${s} at once`,
      countAtOnce: (n, _colour, puyos) => `Clear ${n} ${puyos} at once`,
      groupsAtOnce: (n, colour, _puyos, s) =>
        `Pop ${n} ${colour ? `${colour.toLowerCase()} ` : ''}group${s} at once`,
      groupSize: (n, _colour, puyos) => `Pop one group of ${n} ${puyos}`
    } as Record<GoalKind, Wording>
  },
  {
    amounts: { atLeast: (n, unit) => `${n}${unit}以上`, exactly: (n, unit) => `ちょうど${n}${unit}` },
    puyos: (colour, name) =>
      colour === 'all' ? 'ぷよ' : colour === 'ojama' ? 'おじゃまぷよ' : `${name}ぷよ`,
    coloured: '色',
    anyPop: 'ぷよを消す',
    noPop: '最後の手で何も消えませんでした。',
    left: (count) => `${count}個残りました。`,
    reached: (amount, wanted) => `目標${wanted}に対して${amount}でした。`,
    goals: {
      clear: (_n, _colour, puyos) => `${puyos}をすべて消す`,
      totalColours: (n) => `合計で${n}消す`,
      totalCount: (n, _colour, puyos) => `${puyos}を合計で${n}消す`,
      chain: (n) => `${n}を撃つ`,
      chainAndClear: (n, _colour, puyos) => `${n}で${puyos}をすべて消す`,
      coloursAtOnce: (n) => `${n}を同時に消す`,
      countAtOnce: (n, _colour, puyos) => `${puyos}を${n}同時に消す`,
      groupsAtOnce: (n, _colour, puyos) => `${puyos}を${n}で同時に消す`,
      groupSize: (n, _colour, puyos) => `${puyos}を${n}つなげて消す`
    }
  }
);

const JAPANESE_UNITS: Record<GoalKind, string> = {
  clear: '',
  totalColours: '色',
  totalCount: '個',
  chain: '連鎖',
  chainAndClear: '連鎖',
  coloursAtOnce: '色',
  countAtOnce: '個',
  groupsAtOnce: 'か所',
  groupSize: '個'
};

const COUNT_PUYOS: readonly GoalKind[] = ['totalCount', 'countAtOnce', 'groupSize'];

export function goalText(goal: Goal): string {
  const { kind, n = 0, compare = 'exactly', colour = 'all' } = makeGoal(goal);
  if (kind === 'chain' && n === 1 && compare === 'atLeast') return t.anyPop;
  const name =
    colour === 'all' || colour === 'coloured' ? undefined : words.cells[colour === 'ojama' ? 'O' : colour];
  const s = n === 1 && compare === 'exactly' ? '' : 's';
  return t.goals[kind](
    t.amounts[compare](n, JAPANESE_UNITS[kind]),
    name,
    t.puyos(colour, name ?? t.coloured, COUNT_PUYOS.includes(kind) ? s : 's'),
    s
  );
}

/** How a line that has failed stands against its goal. */
export function shortfallText(goal: Goal, chains: readonly Chain[]): string {
  const { kind, n = 0 } = goal;
  if (kind === 'clear' || (kind === 'chainAndClear' && meetsGoal({ ...goal, kind: 'chain' }, chains)))
    return t.left(amountsFor({ ...goal, kind: 'clear' }, chains)[0]);
  const nearest = amountsFor(goal, chains).sort((a, b) => Math.abs(a - n) - Math.abs(b - n))[0] ?? 0;
  return nearest || chains.at(-1)!.links.length ? t.reached(nearest, n) : t.noPop;
}
