import { POP_SIZE } from '../../engine/groups.ts';
import type { Placement } from '../../engine/pair.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { costsOf, formBroken, type Cost } from '../account/costs.ts';
import { cellsOfPair, lengthOf, linksAfter, type Effect } from '../account/effect.ts';
import { builtAfter, harmOf, popOf, type FiredChain } from '../account/harm.ts';
import { Outlook } from '../account/outlook.ts';
import { builtIn } from '../coach/form-aim.ts';
import { hints, type Hint } from '../coach/hint.ts';
import { isSameDrop } from '../coach/placements.ts';
import type { Sight } from '../coach/sight.ts';
import type { Style } from '../coach/styles.ts';
import type { SuggestOptions } from '../coach/suggest.ts';
import { netLinks } from '../intended-chain.ts';
import { SearchError } from '../kernel/limits.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import { pause } from '../kernel/slices.ts';
import { FORM_MOVES, habitsOf, type Habits } from './game-summary.ts';
import { isHinted } from './hinted.ts';

const MOST_SLIPS = 5;
/** Bounds the time on a long game. */
const MOST_SEARCHED = 40;
/** A move has this many more to show its point: to win its links back, or to be fired in an attack. */
const MOVES_OF_GRACE = 2;
/** With this many of its puyos in place, a form is no accident. */
const FORM_BEGUN: [Style, number][] = [
  ['gtr', 5],
  ['stairs', 9],
  ['sandwich', 9]
];
/** How far a move that did no harm must fall short of the coach's to be flagged. */
const CLEARLY_WORSE = 3;
/** In net links, which measure a chain that was lost. */
const GRAVITY = { choke: 20, form: 1.5, burial: 1, habit: 0.5 };

export interface PlayedMove extends Sight {
  placement: Placement;
}

export interface Slip {
  /** An index into the moves. */
  move: number;
  /** The longest chain that is fired, or left for a trigger alone, by the move played and by the coach's. */
  played: number;
  better: number;
  costs: Cost[];
  hint: Hint;
  /** How each placement does against the coach's, for another try. */
  tries: Pick<Hint, 'placement' | 'costs' | 'asGood'>[];
}

export interface Review {
  /** After each move: the links that it fired, and those that a trigger alone would then fire. */
  points: { fired: number; available: number }[];
  /** The gravest first. */
  slips: Slip[];
  attacks: { move: number; attack: FiredChain }[];
  habits: Habits;
}

interface Step {
  outlook: Outlook;
  effect: Effect;
  pop?: FiredChain;
}

interface Suspect extends Step {
  move: number;
  /** The style whose form it broke. */
  broken?: Style;
  /** The harm that it did for good, as a gravity. */
  lost: number;
  gravity: number;
}

function styleBroken({ outlook, effect }: Step): Style | undefined {
  const { field } = outlook.sight;
  return FORM_BEGUN.find(
    ([style, puyos]) => builtIn(field, style).length >= puyos && formBroken(field, style, effect)
  )?.[0];
}

function leavesWaste(effect: Effect): boolean {
  const order = popOrder(effect.held.chain);
  return lengthOf(effect.held) > 1 && cellsOfPair(effect).some((cell) => !order.has(cell));
}

/** Whether the first of some moves in a row is an attack, or puts down a puyo that the next pop, an attack, uses. */
function servesAttack(steps: Step[]): boolean {
  const next = steps.find(({ pop }) => pop);
  if (next?.pop?.kind !== 'attack') return false;
  const order = popOrder(next.effect.fired);
  return next === steps[0] || cellsOfPair(steps[0].effect).some((cell) => order.has(cell));
}

/** The net links that the first of some moves in a row lost, and that the others did not win back. */
function lastingLoss(steps: Step[]): number {
  const [{ outlook, effect }] = steps;
  const harm = harmOf(outlook, effect);
  if (!harm || harm.kind === 'crowds') return 0;
  if (harm.kind === 'chokes') return GRAVITY.choke;
  const reached = steps.flatMap((step) => [
    step.effect.fired.links.length,
    netLinks(builtAfter(step.outlook, step.effect))
  ]);
  const staysBuried = harm.kind === 'buried' && steps.every((step) => linksAfter(step.effect) < harm.links);
  return Math.max(staysBuried ? GRAVITY.burial : 0, netLinks(outlook.intended) - Math.max(...reached));
}

function suspectAt(steps: Step[], move: number): Suspect | undefined {
  const ahead = steps.slice(move, move + 1 + MOVES_OF_GRACE);
  const [step] = ahead;
  const { effect } = step;
  if (servesAttack(ahead) && !effect.chokes) return;
  const [lost, broken] = [lastingLoss(ahead), styleBroken(step)];
  const isHabit = effect.split || leavesWaste(effect);
  const gravity = Math.max(lost, broken ? GRAVITY.form : 0, isHabit ? GRAVITY.habit : 0);
  return gravity ? { ...step, move, broken, lost, gravity } : undefined;
}

async function slipOf(
  { move, outlook, effect, broken, lost }: Suspect,
  options: SuggestOptions
): Promise<{ slip: Slip; gravity: number } | undefined> {
  const { sight } = outlook;
  const style = broken ?? 'natural';
  const all = await hints(sight, { ...options, style });
  const own = all.find(({ placement }) => isSameDrop(sight.pairs[0], placement, effect.placement));
  const harmless = all.slice(0, 3).find(({ placement }) => !harmOf(outlook, outlook.effectOf(placement)));
  // A choke is a slip wherever another move survives, at whatever price.
  const hint = harmless ?? (effect.chokes && !outlook.effectOf(all[0].placement).chokes ? all[0] : undefined);
  if (!own || !hint || own.asGood) return;

  const best = outlook.effectOf(hint.placement);
  const costs = costsOf(outlook, style, effect, best);
  const has = (...kinds: Cost['kind'][]): boolean => costs.some(({ kind }) => kinds.includes(kind));
  const isHabit = has('split', 'waste') && own.shortfall >= CLEARLY_WORSE;
  const gravity = Math.max(lost, has('brokeForm') ? GRAVITY.form : 0, isHabit ? GRAVITY.habit : 0);
  if (!gravity || (await isHinted(outlook, effect.placement, options))) return;
  const tries = all.map(({ placement, shortfall, asGood }) => {
    const costs =
      placement === hint.placement ? [] : costsOf(outlook, style, outlook.effectOf(placement), best);
    const isFree = costs.every(({ kind }) => kind === 'fires');
    return { placement, costs, asGood: isFree && (asGood || shortfall <= hint.shortfall) };
  });
  return { slip: { move, played: own.links, better: hint.links, costs, hint, tries }, gravity };
}

export async function review(moves: readonly PlayedMove[], options: SuggestOptions): Promise<Review> {
  if (moves.some(({ rules }) => rules.popSize !== POP_SIZE)) throw new SearchError('popSize');
  const kernel = await sharedKernel();
  const steps: Step[] = [];
  for (const [move, { placement, ...sight }] of moves.entries()) {
    await pause(options, (0.05 * move) / moves.length);
    const outlook = new Outlook(kernel, sight);
    const effect = outlook.effectOf(placement);
    steps.push({ outlook, effect, pop: popOf(outlook, effect) });
  }

  // What a move did is cheap to see, so only those that did something doubtful are searched.
  const suspects: Suspect[] = [];
  for (const move of steps.keys()) {
    await pause(options, 0.05 + (0.05 * move) / moves.length);
    const suspect = suspectAt(steps, move);
    if (suspect) suspects.push(suspect);
  }
  const searched = suspects.sort((a, b) => b.gravity - a.gravity).slice(0, MOST_SEARCHED);

  const found: { slip: Slip; gravity: number }[] = [];
  for (const [done, suspect] of searched.entries()) {
    if (suspect.gravity <= (found[MOST_SLIPS - 1]?.gravity ?? 0)) break;
    await pause(options, 0.1 + (0.9 * done) / searched.length);
    const slip = await slipOf(suspect, { ...options, onProgress: undefined });
    if (slip) found.push(slip);
    found.sort((a, b) => b.gravity - a.gravity || a.slip.move - b.slip.move);
  }
  const effects = steps.map(({ effect }) => effect);
  const lengths = effects.map(linksAfter);
  return {
    points: effects.map(({ fired, held }) => ({ fired: fired.links.length, available: lengthOf(held) })),
    slips: found.slice(0, MOST_SLIPS).map(({ slip }) => slip),
    attacks: steps.flatMap(({ pop }, move) => (pop?.kind === 'attack' ? { move, attack: pop } : [])),
    habits: habitsOf(effects.slice(0, FORM_MOVES), effects[lengths.lastIndexOf(Math.max(...lengths))])
  };
}
