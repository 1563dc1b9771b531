// What comes of one attack: first what is sure of it, then an estimate of the reply.
import { COLUMNS, VISIBLE_ROWS, type Field } from '../../engine/field.ts';
import { MAX_OJAMA_AT_ONCE, landOjama } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import { rateAfter, turnedRound, type SideInView, type Situation } from '../../game/situation.ts';
import { coloursInPlay } from '../coach/guesses.ts';
import { triggersOf } from '../coach/triggers.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { headStart, roughChainFrames, type Attack } from './attacks.ts';
import { chokes, everyDrop, toChoke, trayDue } from './drops.ts';
import { grownChains, pairsWithin } from './growth.ts';

/** A chain that a side may build in the time that it has. Times are frames from now. */
export interface Reply {
  pairs: number;
  links: number;
  ojama: number;
  begins: number;
  fired: number;
  over: number;
}

/** What is sure of an attack. */
export interface Threat {
  attack: Attack;
  /** If the defender pops nothing, it chokes, however the odd ojama fall. */
  lethal: boolean;
  /** For which falls of the odd ojama the first drop covers the trigger, on the defender's field as it stands. */
  buries?: 'always' | 'sometimes';
}

export interface Exchange extends Threat {
  estimate: {
    reply: Reply;
    /** What the attacker builds on, where a short attack draws out a long chain. */
    comeback?: Reply;
    /** The ojama that the defender takes in the end, or below 0 the attacker. */
    balance: number;
    /** On nearly every guess, too much is left after the reply. */
    lethal: boolean;
  };
}

/** From this length, a chain is one that a player builds around. */
export const LONG_CHAIN = 4;

/** A chain this long is the main one of a field that holds `standing` links. */
export const isMainChain = (links: number, standing: number): boolean =>
  links >= LONG_CHAIN && 3 * links >= 2 * standing;

/** The longest chain that up to three puyos of a colour would set off. */
export const standingLinks = (kernel: Kernel, field: Field): number =>
  triggersOf(kernel, field)[0]?.links ?? 0;

/** A trigger is buried when no chain of even half the length can be set off. */
function burial(kernel: Kernel, field: Field, count: number): Threat['buries'] {
  const links = standingLinks(kernel, field);
  if (links < LONG_CHAIN) return undefined;
  const buried = everyDrop(Math.min(count, MAX_OJAMA_AT_ONCE)).map(
    (drop) => 2 * standingLinks(kernel, landOjama(field, drop).field) < links
  );
  return buried.every(Boolean) ? 'always' : buried.some(Boolean) ? 'sometimes' : undefined;
}

export function threatOf(kernel: Kernel, situation: Situation, attack: Attack): Threat {
  const { field } = situation.opponent;
  const { final } = trayDue(turnedRound(situation));
  const { sent } = attack;
  const lethal = sent > 0 && chokes(field, { final, coming: sent });
  // Ojama that is final already falls first, and what that covers is not this attack's work.
  return { attack, lethal, buries: sent && !lethal && !final ? burial(kernel, field, sent) : undefined };
}

/** What `side` can fire by the last pair that appears before the deadline, on each guess, the smallest first. */
function replies(
  kernel: Kernel,
  situation: Situation,
  side: SideInView,
  [begins, deadline]: [number, number]
): Reply[] {
  const { own, opponent } = situation;
  const colours = coloursInPlay([...own.field, ...opponent.field], [...own.pairs, ...opponent.pairs]);
  const { pairs, frames } = pairsWithin(side.field, deadline - begins);
  const fired = begins + frames;
  return grownChains(kernel, side, colours, isChoked(side.field) ? 0 : pairs).map(({ links, score }) => ({
    pairs,
    links,
    ojama: links && Math.floor((score + headStart(side)) / rateAfter(situation, fired)),
    begins,
    fired,
    over: fired + roughChainFrames(links)
  }));
}

const median = (sorted: Reply[]): Reply => sorted[sorted.length >> 1];

/** The defender takes what is final in its tray and builds on, unless one of its `attacks` does better in time. */
function repliesTo(kernel: Kernel, situation: Situation, deadline: number, attacks: Attack[]): Reply[] {
  const { opponent } = situation;
  const { final } = trayDue(turnedRound(situation));
  const field = landOjama(opponent.field, everyDrop(final).at(-1)!).field;
  const begins = (opponent.running ?? opponent.settling)?.frames ?? 0;
  // The pair that follows a drop can always be played before the next.
  const until =
    opponent.running || opponent.settling?.what === 'pair' ? deadline : Math.max(deadline, begins + 1);
  const ready = attacks
    .filter(({ kind, appears }) => kind !== 'running' && appears < until)
    .map(({ links, ojama, fallen, fired, over }) => ({
      links,
      ojama: ojama - Math.max(0, final - fallen),
      fired,
      over: over[1]
    }));
  return replies(kernel, situation, { ...opponent, field }, [begins, until]).map((grown) =>
    ready.reduce<Reply>((best, one) => (one.ojama > best.ojama ? { ...best, ...one } : best), grown)
  );
}

/** `own` makes the attack, and `answers` are the opponent's attacks. */
export function exchangeOf(
  kernel: Kernel,
  situation: Situation,
  attack: Attack,
  answers: Attack[]
): Exchange {
  const { own, opponent } = situation;
  const { left, sent } = attack;
  const { lethal, buries } = threatOf(kernel, situation, attack);
  const guessed = repliesTo(kernel, situation, attack.over[1], answers);
  const reply = median(guessed);
  const rest = { ...own, field: attack.field, pairs: own.pairs.slice(attack.placements.length) };
  const comeback =
    attack.links < LONG_CHAIN && reply.links >= LONG_CHAIN && !left
      ? median(replies(kernel, situation, { ...rest, allClear: false }, [attack.over[1], reply.over]))
      : undefined;
  const balance = Math.min(sent, sent - reply.ojama + (comeback?.ojama ?? 0)) - left;
  // Each link of the reply makes some room.
  const fatal = ({ links, ojama }: Reply): boolean =>
    sent - ojama >= Math.min(COLUMNS * VISIBLE_ROWS, toChoke(opponent.field) + COLUMNS * links);
  const estimate = { reply, comeback, balance, lethal: lethal && !left && fatal(guessed.at(-2)!) };
  return { attack, lethal, buries, estimate };
}
