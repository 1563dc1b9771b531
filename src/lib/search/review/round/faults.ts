// What was wrong with a move, set beside a better line. The search only chooses that line: every figure here is played out.
import { resolveChain } from '../../../engine/chain.ts';
import type { Field, PlacedCell } from '../../../engine/field.ts';
import { landPair } from '../../../engine/landing.ts';
import { isChoked } from '../../../engine/movement.ts';
import type { Placement } from '../../../engine/pair.ts';
import type { MadeMove } from '../../../game/made-move.ts';
import { rateAfter, type Situation } from '../../../game/situation.ts';
import { waitingIn } from '../../../game/tray.ts';
import { isSameDrop } from '../../coach/placements.ts';
import { KERNEL_RULES } from '../../kernel/limits.ts';
import type { Kernel } from '../../kernel/load-kernel.ts';
import { attackBy, candidatesOf, type SureChain } from '../../race/attacks.ts';
import { BEARABLE, LEAST_ATTACK, toChoke, trayDue } from '../../race/drops.ts';
import { LONG_CHAIN, isMainChain, standingLinks } from '../../race/exchange.ts';
import { mostInView } from '../../race/most-in-view.ts';

export type Fired = Pick<SureChain, 'links' | 'ojama' | 'sent'>;

/** The longest chain that the field held before the move, after it, and after the better one. */
interface Lengths {
  held: number;
  left: number;
  kept: number;
}

export type Fault =
  /** `room` ojama fill their third column, and `reply` is the most that their pairs in view make. */
  | { kind: 'missedKill'; room: number; reply: number }
  /** With the better line, `taken` of the `due` ojama are not offset. */
  | { kind: 'missedAnswer'; due: number; taken: number }
  /** Their chain had `frames` still to run, or else their field held one of `theirLinks`. */
  | { kind: 'firedEarly'; frames?: number; theirLinks: number }
  | ({ kind: 'costlyAttack' | 'brokeChain' | 'blockedTrigger' } & Lengths)
  /** `room` is the ojama that would fill the third column after the move, and after the better one. */
  | ({ kind: 'weaker'; due: number; room: [number, number] } & Lengths)
  | { kind: 'choked' | 'missedAttack' };

export interface ComparedMoves {
  fault: Fault;
  /** What the move that was made set off, and where its pair came to rest. */
  played: { fired?: Fired; halves: PlacedCell[] };
  /** One placement, or those that are sure to end in a chain. */
  better: { fired?: Fired; halves: PlacedCell[][]; placements: Placement[] };
}

/** A main chain that loses this many links has been spent. */
const SPENT_LINKS = 3;
/** An opponent may build an answer from pairs that are not in view yet, so the search must believe in a kill too. */
const KILL_CHANCE = 0.8;
/** While a chain has this long to run, another pair can be placed. */
const TIME_TO_EXTEND = 120;

const firedBy = (chain?: SureChain): Fired | undefined =>
  chain && { links: chain.links, ojama: chain.ojama, sent: chain.sent };

function dropped({ own }: Situation, placement: Placement): { field: Field; halves: PlacedCell[] } {
  const { field, halves } = landPair(own.field, own.pairs[0], placement);
  return { field: resolveChain(field, KERNEL_RULES).field, halves };
}

/** The sure chains in view that begin with the move. */
function stillAllowed(kernel: Kernel, { situation, placement, lags }: MadeMove): SureChain[] {
  const sure = new Map<string, SureChain | undefined>();
  for (const { placements, points, fallen } of candidatesOf(kernel, situation)) {
    // Many lines fire one chain with the spare puyos elsewhere.
    const key = `${placements.length} ${points} ${fallen}`;
    if (!sure.get(key) && isSameDrop(situation.own.pairs[0], placements[0], placement))
      sure.set(key, attackBy(situation, placements, lags[0]));
  }
  return [...sure.values()].filter((chain) => !!chain);
}

/** A chain is missed only if nothing like it could follow the move that was made. */
function missed(kernel: Kernel, move: MadeMove, chain: SureChain, winChance: number): Fault | undefined {
  const { situation } = move;
  const allowed = stillAllowed(kernel, move);
  const mostSent = Math.max(0, ...allowed.map(({ sent }) => sent));
  const room = toChoke(situation.opponent.field);
  if (winChance >= KILL_CHANCE && room > 0 && chain.sent >= room) {
    const reply = mostInView(kernel, situation.opponent, rateAfter(situation, chain.over[1]));
    if (chain.sent - reply >= room && mostSent - reply < room) return { kind: 'missedKill', room, reply };
  }

  const due = waitingIn(trayDue(situation));
  const takenBy = ({ fallen, left }: SureChain): number => fallen + left;
  const [taken, leastTaken] = [takenBy(chain), Math.min(due, ...allowed.map(takenBy))];
  if (leastTaken - taken >= Math.max(LEAST_ATTACK, due / 3)) return { kind: 'missedAnswer', due, taken };
  return chain.sent >= BEARABLE && chain.sent >= 2 * mostSent ? { kind: 'missedAttack' } : undefined;
}

/** `line` is a better plan than the move, with `winChance`. It is cut to its first placement unless it is sure to end in a chain. */
export function compare(kernel: Kernel, move: MadeMove, line: Placement[], winChance: number): ComparedMoves {
  const { situation, placement, lags } = move;
  const { own, opponent } = situation;
  const [played, better] = [dropped(situation, placement), dropped(situation, line[0])];
  const fired = attackBy(situation, [placement], lags[0]);
  const chain = attackBy(situation, line, lags[0]) ?? attackBy(situation, line.slice(0, 1), lags[0]);
  const [held, left, kept] = [own, played, better].map(({ field }) => standingLinks(kernel, field));

  function faultOf(): Fault {
    if (isChoked(played.field) && !isChoked(better.field)) return { kind: 'choked' };
    const isMain = !!fired && isMainChain(fired.links, held);
    const growsLarger = !!chain && chain.placements.length > 1 && chain.ojama > (fired?.ojama ?? 0);
    if (isMain && (growsLarger || kept >= fired.links - 1)) {
      const frames = opponent.running?.frames ?? 0;
      const theirLinks = standingLinks(kernel, opponent.field);
      return { kind: 'firedEarly', theirLinks, ...(frames >= TIME_TO_EXTEND && { frames }) };
    }
    const miss = chain && missed(kernel, move, chain, winChance);
    if (miss && miss.kind !== 'missedAttack') return miss;
    const lengths = { held, left, kept };
    const isSpent = held >= LONG_CHAIN && Math.min(held, kept) - left >= SPENT_LINKS;
    if (isSpent && fired && !isMain)
      return { kind: fired.ojama >= LEAST_ATTACK ? 'costlyAttack' : 'brokeChain', ...lengths };
    if (isSpent && !fired && 2 * left < held) return { kind: 'blockedTrigger', ...lengths };
    const due = waitingIn(trayDue(situation));
    return miss ?? { kind: 'weaker', due, room: [toChoke(played.field), toChoke(better.field)], ...lengths };
  }

  return {
    fault: faultOf(),
    played: { fired: firedBy(fired), halves: played.halves },
    better: {
      fired: firedBy(chain),
      halves: chain?.halves ?? [better.halves],
      placements: chain?.placements ?? [line[0]]
    }
  };
}
