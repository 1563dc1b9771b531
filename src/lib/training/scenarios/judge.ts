// The verdict on a play of a scenario. Any play that meets the objective wins.
import { isChoked, isLegal } from '../../engine/movement.ts';
import { otherSeat } from '../../engine/seat.ts';
import { waitingIn } from '../../game/tray.ts';
import { endOf, matchAt, type TimedMove, type Timeline } from '../../match/timeline.ts';
import { LEAST_ATTACK, toChoke } from '../../search/race/drops.ts';
import { checksOf, isLost, type Check } from './checks.ts';
import { openingOf, pairsAfter, playOut, type IdlePlay } from './playing-out.ts';
import { bestReply, type Replied } from './replies.ts';
import { untimed, withTask, type PlayerMove, type Scenario } from './scenario.ts';

export type { Check, Figure } from './checks.ts';

export interface Play extends Omit<IdlePlay, 'timeline'> {
  verdict: 'playing' | 'solved' | 'failed';
  checks: Check[];
  choked: boolean;
  /** Those that counted. */
  moves: PlayerMove[];
  /** After a shot that the opponent may answer, its best reply stands in place of its script. */
  timeline: Timeline;
  /** When the player's last move, and any drop after it, is over. Their next pair appears then. */
  now: number;
  /** The player's first attack. Smaller pops are only building. */
  shot?: TimedMove;
  /** The longest chain of the best reply, and all the ojama that it makes, if it pops anything. */
  reply?: { links: number; ojama: number };
}

const shotIn = ({ task }: Scenario, timeline: Timeline): TimedMove | undefined =>
  pairsAfter(timeline, task.seat, task.from).find(({ turn }) => turn.chain.ojama >= LEAST_ATTACK);

function replyIn(timeline: Timeline, shot: TimedMove): Play['reply'] {
  const chains = pairsAfter(timeline, otherSeat(shot.seat), shot.landed).map(({ turn }) => turn.chain);
  const links = Math.max(0, ...chains.map((chain) => chain.links.length));
  return links ? { links, ojama: chains.reduce((sum, { ojama }) => sum + ojama, 0) } : undefined;
}

const nowIn = ({ task: { seat, from } }: Scenario, { moves }: Timeline): number =>
  Math.max(from, moves.findLast((move) => move.seat === seat)?.ended ?? 0);

function unanswered(scenario: Scenario, timeline: Timeline): Replied {
  const { player } = matchAt(timeline, nowIn(scenario, timeline)).sides[otherSeat(scenario.task.seat)];
  return { timeline, through: 0, lethal: Math.max(1, toChoke(player.position.field)) };
}

function judgeLast(scenario: Scenario, moves: PlayerMove[]): Play {
  const { seat, from, pairs, objective } = scenario.task;
  const { deadline, incoming } = openingOf(scenario);
  const played = playOut(scenario, moves);
  const fired = shotIn(scenario, played);
  const invitesReply = fired && (objective.kind === 'attack' || objective.kind === 'finish');
  const replied = invitesReply ? bestReply(scenario, played, fired) : unanswered(scenario, played);
  const { timeline } = replied;
  const shot = shotIn(scenario, timeline);
  const checks = checksOf(scenario, timeline, shot, replied);

  const { player, tray } = endOf(timeline).sides[seat];
  const choked = isChoked(player.position.field);
  const canGoOn = player.falling && pairsAfter(timeline, seat, from).length === moves.length;
  const pairsLeft = canGoOn ? pairs - moves.length : 0;
  const isMet = !choked && checks.every(({ met }) => met);
  const isDecided = {
    hold: isMet && !waitingIn(tray),
    answer: isMet,
    fire: isMet || shot,
    attack: shot,
    finish: shot
  }[objective.kind];
  const isOver =
    moves.length > 0 &&
    (isDecided || pairsLeft <= 0 || checks.some((check) => isLost(scenario, timeline, check, pairsLeft)));
  return {
    verdict: isOver ? (isMet ? 'solved' : 'failed') : 'playing',
    checks,
    choked,
    moves,
    timeline,
    now: nowIn(scenario, timeline),
    deadline,
    incoming,
    shot,
    reply: invitesReply ? replyIn(timeline, fired) : undefined
  };
}

/** The play with one more move. It stays as it is after its verdict, or if no pair could be steered to the placement. */
export function judgeNext(scenario: Scenario, play: Play, move: PlayerMove): Play {
  const { field } = endOf(play.timeline).sides[scenario.task.seat].player.position;
  const isPossible = move.frame !== undefined || isLegal(field, move.placement);
  return play.verdict === 'playing' && isPossible ? judgeLast(scenario, [...play.moves, move]) : play;
}

const starts = new WeakMap<Scenario, Play>();

export function judge(scenario: Scenario, moves: readonly PlayerMove[]): Play {
  if (!starts.has(scenario)) starts.set(scenario, judgeLast(scenario, []));
  return moves.reduce(
    (play, move, nth) => (play.moves.length === nth ? judgeNext(scenario, play, move) : play),
    starts.get(scenario)!
  );
}

/** An author may have changed the match since its solution was found. One that no longer wins is left out. */
export const withWorkingSolution = (scenario: Scenario): Scenario =>
  judge(scenario, untimed(scenario.task.solution)).verdict === 'solved'
    ? scenario
    : withTask(scenario, { solution: [] });
