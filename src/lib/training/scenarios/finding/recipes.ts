// For each skill: the moments that call for it, and the objective that a good line of play sets. These are only proposals.
import { resolveChain } from '../../../engine/chain.ts';
import { COLUMNS, isColour, type Field } from '../../../engine/field.ts';
import { landOjama, landPair } from '../../../engine/landing.ts';
import { isLegal } from '../../../engine/movement.ts';
import type { Placement } from '../../../engine/pair.ts';
import { otherSeat } from '../../../engine/seat.ts';
import { VISIBLE_PAIRS, pairsFrom } from '../../../engine/supply.ts';
import { triggersOf } from '../../../search/coach/triggers.ts';
import { matchAt } from '../../../match/timeline.ts';
import type { SureChain } from '../../../search/race/attacks.ts';
import { BEARABLE, everyDrop, ojamaOn, toChoke } from '../../../search/race/drops.ts';
import { LONG_CHAIN, standingLinks } from '../../../search/race/exchange.ts';
import { mostInView } from '../../../search/race/most-in-view.ts';
import type { Objective, Skill } from '../../../study/task.ts';
import { TRAINING_RULES } from '../../rules.ts';
import { doubleOf, turnsOf } from '../shapes.ts';
import { LEAST_DOUBLE_SCORE } from '../solve.ts';
import type { GameMoment } from './moments.ts';

/** What makes an objective true to the skill's words. A player's own slip needs no more. */
export type Recipe = {
  suits(moment: GameMoment): boolean;
  /** What makes it a clear example as well. */
  teaches?(moment: GameMoment): boolean;
} & (
  | { built(moment: GameMoment, line: Placement[]): Objective | undefined }
  | {
      fired(moment: GameMoment, shot: SureChain): Objective | undefined;
      /** Whether the shot may be of use, from its size alone. */
      fits(moment: GameMoment, links: number, ojama: number): boolean;
    }
);

export const SHORT_LINKS = 3;
const LEAST_KEPT = 3;
const SPARED_SHARE = 0.7;
/** An attack of less than this can be left unanswered, and one of more than this takes a main chain. */
export const ATTACK = { least: 10, most: 36 };
/** Harassment is asked in whole rows, but the least is one ojama more than a row. */
const ASKED_THROUGH = [30, 24, 18, 12, BEARABLE + 1];
/** A short chain seldom outweighs a larger reply. */
const MOST_REPLY = 3 * COLUMNS;
const LEAST_COVER = 4;
const BURIED_FROM = 2 * COLUMNS;
const LONGEST_FINISH = 6;

const colouredOn = (field: Field): number => field.filter(isColour).length;

/** The player's field after a line during which nothing falls on it, unless a placement is out of reach. */
function builtBy({ situation: { own } }: GameMoment, line: Placement[]): Field | undefined {
  return line.reduce<Field | undefined>(
    (field, placement, nth) =>
      field && isLegal(field, placement)
        ? resolveChain(landPair(field, own.pairs[nth], placement).field, TRAINING_RULES).field
        : undefined,
    own.field
  );
}

/** The main chain once some ojama has fallen in the worst way. It is `linksUnder` at the kernel's speed. */
const standingUnder = ({ kernel }: GameMoment, field: Field, ojama: number): number =>
  Math.min(...everyDrop(ojama).map((drop) => standingLinks(kernel, landOjama(field, drop).field)));

/** The links to ask of a main chain that a shot is to spare, if enough of them are left. */
function spared(moment: GameMoment, { field, left }: SureChain): number | undefined {
  const kept = Math.min(moment.links, standingUnder(moment, field, left));
  return kept >= Math.max(LEAST_KEPT, SPARED_SHARE * moment.links) ? kept : undefined;
}

/** The most ojama that the opponent's next pairs make. */
function replyWithin({ kernel, timeline, seat, frame, situation }: GameMoment, count: number): number {
  const { setup, position } = matchAt(timeline, frame).sides[otherSeat(seat)].player;
  const pairs = pairsFrom(setup, position.next, count);
  return mostInView(kernel, { ...situation.opponent, pairs }, situation.rate);
}

const replies = new WeakMap<GameMoment, number>();

function throughOf(moment: GameMoment, { sent }: SureChain): number {
  if (!replies.has(moment)) replies.set(moment, replyWithin(moment, VISIBLE_PAIRS));
  return sent - replies.get(moment)!;
}

/** What gets through the opponent's reply, if that is worth asking for. `links` is the chain to keep. */
export function attackOf(
  moment: GameMoment,
  shot: SureChain,
  links: number | undefined
): Objective | undefined {
  if (links === undefined) return undefined;
  const through = throughOf(moment, shot);
  const ojama = ASKED_THROUGH.find((asked) => through >= asked);
  return ojama ? { kind: 'attack', ojama, links } : undefined;
}

const answerOf = ({ fallen, left }: SureChain, links: number | undefined): Objective | undefined =>
  links !== undefined && fallen + left <= BEARABLE ? { kind: 'answer', left: BEARABLE, links } : undefined;

/** It is fired before any ojama falls, and what it leaves of theirs does not choke the player. */
const inTime = ({ fallen, left, field, links }: SureChain): Objective | undefined =>
  !fallen && left < toChoke(field) ? { kind: 'fire', links, ojama: 0 } : undefined;

const hasFiredFirst = ({ ownShot, theirShot }: GameMoment): boolean =>
  !!ownShot &&
  !!theirShot &&
  ownShot.turn.chain.links.length >= LONG_CHAIN &&
  ownShot.landed < theirShot.landed &&
  ownShot.ended > theirShot.landed;

const isUnderMainChain = ({ situation: { opponent }, incoming }: GameMoment): boolean =>
  incoming > 0 && (opponent.running?.links ?? 0) >= LONG_CHAIN;

const isUnderAllClear = ({ timeline, incoming, theirShot, situation: { opponent } }: GameMoment): boolean =>
  incoming >= ATTACK.least &&
  !!opponent.running &&
  !!theirShot &&
  matchAt(timeline, theirShot.landed - 1).sides[theirShot.seat].player.position.allClearHeld;

/** The field has the puyos for a long chain, and ojama keeps it from one. */
const isCovered = ({ links, situation: { own } }: GameMoment): boolean =>
  links < LONG_CHAIN && ojamaOn(own.field) >= LEAST_COVER && colouredOn(own.field) >= 3 * COLUMNS;

export const RECIPES: Record<Skill, Recipe> = {
  'second-turn': {
    suits: ({ isCalm, links, situation: { own } }) =>
      isCalm && links > LONG_CHAIN && turnsOf(own.field) === 1,
    teaches: ({ links, situation: { own } }) => links > LONG_CHAIN + 1 && !ojamaOn(own.field),
    built(moment, line) {
      const field = builtBy(moment, line);
      const links = field ? standingLinks(moment.kernel, field) : 0;
      return links > moment.links && turnsOf(field!) === 2
        ? { kind: 'hold', links, shape: 'secondTurn' }
        : undefined;
    }
  },
  'sub-chain': {
    suits: ({ isCalm, links, situation: { own } }) =>
      isCalm && links >= LONG_CHAIN && (doubleOf(own.field) ?? 0) < links,
    teaches: ({ situation: { own } }) => !ojamaOn(own.field),
    built(moment, line) {
      const { kernel, links } = moment;
      const field = builtBy(moment, line);
      const triggers = field ? triggersOf(kernel, field) : [];
      const isReady =
        triggers[0]?.links >= links &&
        triggers.some((one) => one.links === 2 && one.score >= LEAST_DOUBLE_SCORE) &&
        (doubleOf(field!) ?? 0) >= links;
      return isReady ? { kind: 'hold', links, shape: 'double' } : undefined;
    }
  },
  harass: {
    suits: ({ isCalm, links, situation: { own } }) => isCalm && links >= LEAST_KEPT && !own.allClear,
    teaches(moment) {
      const { field } = moment.situation.opponent;
      const isWhole = colouredOn(field) >= 3 * COLUMNS && ojamaOn(field) < COLUMNS;
      // Fewer pairs are far quicker to try, and mostly find an answer already.
      return (
        isWhole &&
        moment.links >= LONG_CHAIN &&
        [1, 2, 3].every((count) => replyWithin(moment, count) <= MOST_REPLY)
      );
    },
    fits: (_, links, ojama) => links <= SHORT_LINKS && ojama > BEARABLE,
    fired: (moment, shot) => attackOf(moment, shot, spared(moment, shot))
  },
  answer: {
    suits: ({ incoming, links }) => incoming > BEARABLE && links >= LEAST_KEPT,
    teaches: ({ incoming, links }) =>
      links >= LONG_CHAIN && incoming >= ATTACK.least && incoming <= ATTACK.most,
    fits: ({ incoming }, links, ojama) => links <= LONG_CHAIN && ojama >= incoming - BEARABLE,
    fired: (moment, shot) => answerOf(shot, spared(moment, shot))
  },
  dig: {
    suits: (moment) =>
      moment.incoming
        ? moment.incoming <= ATTACK.most && moment.links >= LEAST_KEPT
        : ojamaOn(moment.situation.own.field) > 0,
    teaches: (moment) =>
      moment.incoming
        ? moment.incoming >= BEARABLE &&
          2 * standingUnder(moment, moment.situation.own.field, moment.incoming) < moment.links
        : isCovered(moment),
    built(moment, line) {
      const { kernel, incoming, situation } = moment;
      const field = builtBy(moment, line);
      // Offsetting the ojama is another skill.
      if (!field || (incoming && colouredOn(field) < colouredOn(situation.own.field) + 2 * line.length))
        return undefined;
      const links = incoming
        ? Math.min(moment.links, standingUnder(moment, field, incoming))
        : standingLinks(kernel, field);
      const isWon = incoming
        ? links >= moment.links - 1
        : links >= moment.links + 2 && ojamaOn(field) < ojamaOn(situation.own.field);
      return isWon && links >= LONG_CHAIN ? { kind: 'hold', links } : undefined;
    }
  },
  extend: {
    suits: (moment) => isUnderMainChain(moment) && !hasFiredFirst(moment),
    teaches: ({ links, incoming }) => links >= LONG_CHAIN && incoming > ATTACK.most,
    fits: (moment, links, ojama) => links > moment.links && ojama >= moment.incoming - BEARABLE,
    fired: (_, shot) => inTime(shot)
  },
  'second-chain': {
    suits: (moment) => isUnderMainChain(moment) && hasFiredFirst(moment),
    teaches: ({ incoming }) => incoming >= ATTACK.least,
    fits: (moment, links) => links > moment.links && links >= LEAST_KEPT,
    fired: (_, shot) => inTime(shot)
  },
  finish: {
    suits: ({ isCalm }) => isCalm,
    teaches({ links, theirLinks, theirShot, situation: { own, opponent } }) {
      const isSpent = (theirShot?.turn.chain.links.length ?? 0) >= LONG_CHAIN;
      const isDown = theirLinks <= 2 && (isSpent || ojamaOn(opponent.field) >= BURIED_FROM);
      return isDown && links >= LEAST_KEPT && ojamaOn(own.field) <= BEARABLE;
    },
    fits: ({ situation: { opponent } }, links, ojama) =>
      links <= LONGEST_FINISH && ojama >= toChoke(opponent.field),
    fired: (moment, shot) =>
      throughOf(moment, shot) >= toChoke(moment.situation.opponent.field)
        ? { kind: 'finish', longest: shot.links }
        : undefined
  },
  'all-clear': {
    suits: (moment) => isUnderAllClear(moment) || (moment.isCalm && moment.situation.own.allClear),
    fits: ({ incoming }, _, ojama) => ojama >= incoming - BEARABLE,
    fired: (moment, shot) => (moment.incoming ? answerOf(shot, 0) : attackOf(moment, shot, 0))
  }
};
