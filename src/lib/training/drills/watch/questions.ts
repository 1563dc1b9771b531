// What may be asked about the side `own`. Each gives nothing where two honest readings of the field could differ.
import { mainChain } from '../../../reading/main-chain.ts';
import type { Random } from '../../../engine/random.ts';
import type { Situation } from '../../../game/situation.ts';
import { triggersOf } from '../../../search/coach/triggers.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import { attackBy, attacksOf, candidatesOf, type Attack } from '../../../search/race/attacks.ts';
import { BEARABLE, LEAST_ATTACK } from '../../../search/race/drops.ts';
import { LONG_CHAIN } from '../../../search/race/exchange.ts';
import { mostInView } from '../../../search/race/most-in-view.ts';
import { TRAINING_RULES } from '../../rules.ts';
import { ATTACK_LENGTHS, HARASSMENT, NO, YES, type QuestionKind, type WatchQuestion } from './round.ts';

interface ChainInView {
  links: number;
  ojama: number;
  /** Roughly when it is over. */
  frames: number;
}

interface Reading {
  standing: number;
  /** The race's, the largest first. */
  attacks: () => Attack[];
  chains: () => ChainInView[];
  mostOjama: () => number;
}

type Asked = Omit<WatchQuestion, 'kind' | 'main'> | undefined;

const LENGTH_CHOICES = 4;
/** Attacks that end within half a second of each other are about as quick. */
const CLOSE_FRAMES = 30;

/** Unlike the race, this counts chains that follow an earlier pop, so that a "no" holds for every line. */
function chainsInView(kernel: Kernel, situation: Situation, start: number = 0): ChainInView[] {
  const { own, rate } = situation;
  return candidatesOf(kernel, situation).flatMap(({ placements, links, points, frames }) => {
    const chain = { links, ojama: Math.floor(points / rate), frames: start + frames };
    const pairs = own.pairs.slice(placements.length);
    const field = pairs.length && attackBy(situation, placements)?.field;
    if (!field) return [chain];
    const after = { ...situation, own: { ...own, field, pairs, credit: points % rate } };
    return [chain, ...chainsInView(kernel, after, chain.frames)];
  });
}

const longestOf = (chains: ChainInView[]): number =>
  chains.reduce((most, { links }) => Math.max(most, links), 0);

const lengthOf = ({ links }: { links: number }): number =>
  ATTACK_LENGTHS.find((length) => links <= length) ?? LONG_CHAIN;

const ASKS: Record<QuestionKind, (reading: Reading, random: Random) => Asked> = {
  length({ standing, chains }, random) {
    // With a longer chain in view than on the field, either might be called the main one.
    if (longestOf(chains()) > standing) return undefined;
    const least = standing - random.below(LENGTH_CHOICES);
    return { choices: Array.from({ length: LENGTH_CHOICES }, (_, nth) => least + nth), answer: standing };
  },

  ready({ standing, attacks, chains }) {
    const [choices, [attack]] = [[YES, NO], attacks()];
    if (attack?.links === standing) return { choices, answer: YES, attack };
    if (2 * attack?.links > standing) return undefined;
    const most = longestOf(chains());
    return 2 * most <= standing ? { choices, answer: NO, most } : undefined;
  },

  quickest({ attacks, chains }) {
    const choices = ATTACK_LENGTHS;
    const sending = chains().filter(({ ojama }) => ojama >= LEAST_ATTACK);
    if (!sending.length) return { choices, answer: 0 };
    const soonest = sending.reduce((least, { frames }) => Math.min(least, frames), Infinity) + CLOSE_FRAMES;
    const attack = attacks().find(({ ojama, over }) => ojama >= LEAST_ATTACK && over[1] <= soonest);
    if (!attack) return undefined;
    const answer = lengthOf(attack);
    const isClear = sending.every((chain) => chain.frames > soonest || lengthOf(chain) === answer);
    return isClear ? { choices, answer, attack } : undefined;
  },

  harass({ attacks, mostOjama }) {
    const choices = [YES, NO];
    const attack = attacks().findLast(({ ojama }) => ojama >= HARASSMENT);
    if (attack) return { choices, answer: NO, attack };
    const most = mostOjama();
    return HARASSMENT - most > BEARABLE ? { choices, answer: YES, most, attack: attacks()[0] } : undefined;
  }
};

/** Gives the question of a kind, if it has one true answer here. None has until the field holds one plain main chain. */
export function questioner(
  kernel: Kernel,
  situation: Situation,
  random: Random
): (kind: QuestionKind) => WatchQuestion | undefined {
  const { own, rate } = situation;
  const [main] = triggersOf(kernel, own.field);
  const isPlain =
    main?.links >= LONG_CHAIN && mainChain(own.field, TRAINING_RULES).chain.links.length === main.links;
  let attacks: Attack[] | undefined, chains: ChainInView[] | undefined;
  const reading: Reading = {
    standing: main?.links,
    attacks: () => (attacks ??= attacksOf(kernel, situation)),
    chains: () => (chains ??= chainsInView(kernel, situation)),
    mostOjama: () => mostInView(kernel, own, rate)
  };
  return (kind) => {
    const asked = isPlain ? ASKS[kind](reading, random) : undefined;
    return asked && { kind, main, ...asked };
  };
}
