import { POP_SIZE } from '../../engine/groups.ts';
import { legalPlacements } from '../../engine/movement.ts';
import { placementIndex, type Placement } from '../../engine/pair.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { mainChain } from '../../reading/main-chain.ts';
import { costsOf, formBroken, type Cost } from '../account/costs.ts';
import { cellsOfPair, effectOf, lengthOf, type Effect } from '../account/effect.ts';
import { builtIn } from '../coach/form-aim.ts';
import { FORM_MOVES, habitsOf, type Habits } from './game-summary.ts';
import { hints, type Hint } from '../coach/hint.ts';
import { SearchError } from '../kernel/limits.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import { isSameDrop } from '../coach/placements.ts';
import type { Sight } from '../coach/sight.ts';
import { pause } from '../kernel/slices.ts';
import type { Style } from '../coach/styles.ts';
import type { SuggestOptions } from '../coach/suggest.ts';
import { linksKept, outcomesOf } from '../coach/trigger-map.ts';

const MOST_SLIPS = 5;
/** Bounds the time on a long game. */
const MOST_SEARCHED = 40;
/** Covering a trigger is how a chain is extended, so a move has this many more to show its point. */
const MOVES_OF_GRACE = 2;
/** With this many of its puyos in place, a form is no accident. */
const FORM_BEGUN: [Style, number][] = [
  ['gtr', 5],
  ['stairs', 9],
  ['sandwich', 9]
];
/** How far a move that lost no link must fall short of the coach's to be flagged. */
const CLEARLY_WORSE = 3;
const GRAVITY = { form: 1.5, habit: 0.5 };

export interface PlayedMove extends Sight {
  placement: Placement;
}

export interface Slip {
  /** An index into the moves. */
  move: number;
  /** The longest chain held after the move played, and after the coach's. */
  played: number;
  better: number;
  costs: Cost[];
  hint: Hint;
  /** How each placement does against the coach's, for another try. */
  tries: Pick<Hint, 'placement' | 'costs' | 'asGood'>[];
}

export interface Review {
  /** After each move: the links that it fired, and the longest chain then available. */
  points: { fired: number; available: number }[];
  /** The gravest first. */
  slips: Slip[];
  habits: Habits;
}

interface Suspect {
  index: number;
  effect: Effect;
  /** The style whose form it broke, or else `natural`. */
  style: Style;
  /** The longest chain that the player went on to hold, and whether any placement keeps more. */
  regained: number;
  lostLinks: boolean;
  gravity: number;
}

function styleBroken(move: PlayedMove, effect: Effect): Style | undefined {
  const { field } = move;
  return FORM_BEGUN.find(
    ([style, puyos]) => builtIn(field, style).length >= puyos && formBroken({ field, style }, effect)
  )?.[0];
}

function leavesWaste(effect: Effect): boolean {
  const order = popOrder(effect.held.chain);
  return lengthOf(effect.held) > 1 && cellsOfPair(effect).some((cell) => !order.has(cell));
}

async function slipOf(
  move: PlayedMove,
  suspect: Suspect,
  options: SuggestOptions
): Promise<{ slip: Slip; gravity: number } | undefined> {
  const { index, effect, style, regained, lostLinks } = suspect;
  const all = await hints(move, { ...options, style, onProgress: undefined });
  const own = all.find(({ placement }) => isSameDrop(move.pairs[0], placement, move.placement));
  // The first choice may itself cover the chain for a move, which would teach nothing here.
  const keeping = lostLinks
    ? all.slice(0, 3).find(({ links, reason }) => !reason.kind.match(/choke/i) && links > regained)
    : undefined;
  const hint = keeping ?? all[0];
  if (!own || own === all[0] || (own.asGood && !keeping)) return;

  const before = { field: move.field, main: mainChain(move.field, move.rules), style };
  const best = effectOf(move, hint.placement);
  const lasts = ({ kind }: Cost): boolean =>
    Boolean(keeping) || !['buried', 'shorter', 'missedShot'].includes(kind);
  const costs = costsOf(before, effect, best).filter(lasts);
  const brokeForm = costs.some(({ kind }) => kind === 'brokeForm');
  if (!costs.length || !(keeping || brokeForm || own.shortfall >= CLEARLY_WORSE)) return;
  const tries = all.map(({ placement, shortfall, asGood }) => {
    const costs = costsOf(before, effectOf(move, placement), best);
    return { placement, costs, asGood: !costs.length && (asGood || shortfall <= hint.shortfall) };
  });
  return {
    slip: { move: index, played: own.links, better: hint.links, costs, hint, tries },
    gravity: Math.max(keeping ? keeping.links - regained : 0, brokeForm ? GRAVITY.form : GRAVITY.habit)
  };
}

export async function review(moves: readonly PlayedMove[], options: SuggestOptions): Promise<Review> {
  if (moves.some(({ rules }) => rules.popSize !== POP_SIZE)) throw new SearchError('popSize');
  const kernel = await sharedKernel();
  const choices = moves.map((move) => outcomesOf(kernel, move));
  const outcomes = moves.map(({ placement }, move) => choices[move][placementIndex(placement)]);

  // What a move did is cheap to see, so only those that did something doubtful are searched.
  const effects: Effect[] = [];
  const suspects: Suspect[] = [];
  for (const [index, move] of moves.entries()) {
    if (index % 8 === 0) await pause(options, (0.1 * index) / moves.length);
    const effect = effectOf(move, move.placement);
    effects.push(effect);
    const regained = effect.chokes
      ? -1
      : Math.max(1, ...outcomes.slice(index, index + 1 + MOVES_OF_GRACE).map(linksKept));
    const kept = legalPlacements(move.field).map((placement) =>
      linksKept(choices[index][placementIndex(placement)])
    );
    const bound = kept.length && Math.max(...kept) - regained;
    const broken = styleBroken(move, effect);
    const isHabit =
      effect.split || leavesWaste(effect) || (effect.fired.links.length > 0 && !effect.fired.allClear);
    const gravity = Math.max(bound, broken ? GRAVITY.form : 0, isHabit ? GRAVITY.habit : 0);
    if (gravity > 0)
      suspects.push({ index, effect, style: broken ?? 'natural', regained, lostLinks: bound > 0, gravity });
  }
  const searched = suspects.sort((a, b) => b.gravity - a.gravity).slice(0, MOST_SEARCHED);

  const found: { slip: Slip; gravity: number }[] = [];
  for (const [done, suspect] of searched.entries()) {
    if (suspect.gravity <= (found[MOST_SLIPS - 1]?.gravity ?? 0)) break;
    await pause(options, 0.1 + (0.9 * done) / searched.length);
    const slip = await slipOf(moves[suspect.index], suspect, options);
    if (slip) found.push(slip);
    found.sort((a, b) => b.gravity - a.gravity || a.slip.move - b.slip.move);
  }
  const lengths = outcomes.map(linksKept);
  return {
    points: outcomes.map(({ fired, best }) => ({ fired, available: best?.links ?? 0 })),
    slips: found.slice(0, MOST_SLIPS).map(({ slip }) => slip),
    habits: habitsOf(effects.slice(0, FORM_MOVES), effects[lengths.lastIndexOf(Math.max(...lengths))])
  };
}
