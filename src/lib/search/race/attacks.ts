// The chains that a side can fire with the pairs in view. The kernel finds them, and the engine then plays each one out.
import { resolveChain, type Link } from '../../engine/chain.ts';
import type { Field, PlacedCell } from '../../engine/field.ts';
import { MAX_OJAMA_AT_ONCE, landOjama, landPair } from '../../engine/landing.ts';
import { isChoked, isLegal } from '../../engine/movement.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { ALL_CLEAR_POINTS } from '../../engine/scoring/scoring.ts';
import { longestFall, placementFrames, splitFrames } from '../../engine/timing.ts';
import { LANDING_FRAMES } from '../../game/player.ts';
import { freeFallFrames } from '../../game/scenes.ts';
import { rateAfter, type Pop, type SideInView, type Situation } from '../../game/situation.ts';
import { madeFinal, waitingIn, type Tray } from '../../game/tray.ts';
import { FIELD_WORDS, loadField, loadPairs, moveOf, placementsIn, wordsAt } from '../kernel/codec.ts';
import { KERNEL_RULES } from '../kernel/limits.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { LEAST_ATTACK, everyDrop, trayDue, traysAfter } from './drops.ts';

/** A chain that is running, or that its placements fire however the odd ojama fall. Times are frames from now. */
export interface Attack {
  /** `prompt` is the largest chain that beats a drop which `main` has to wait for. */
  kind: 'main' | 'prompt' | 'short' | 'running';
  placements: Placement[];
  /** Where each pair comes to rest, for one fall of the odd ojama. */
  halves: PlacedCell[][];
  links: number;
  ojama: number;
  /** The ojama that leaves the side's own tray before it is fired. */
  fallen: number;
  /** What that tray still holds after it, and what reaches the other. */
  left: number;
  sent: number;
  /** When its last pair appears, and when it is set off, at the latest. */
  appears: number;
  fired: number;
  /** When it is over, at the soonest and the latest. They differ only by the fall of the odd ojama. */
  over: [number, number];
  /** What it leaves, for one fall of the odd ojama. */
  field: Field;
}

export type SureChain = Omit<Attack, 'kind'>;

/** A side as a pair appears. */
interface Moment {
  field: Field;
  frames: number;
  tray: Tray;
  fallen: number;
  halves: PlacedCell[][];
}

export interface Candidate {
  placements: Placement[];
  links: number;
  points: number;
  fallen: number;
  /** Roughly when it is over. */
  frames: number;
}

/** What must be the same for every fall of the odd ojama. */
const SURE_PARTS = ['links', 'ojama', 'fallen', 'left', 'sent'] as const;
/** What is left of a chain's worth for each pair that it waits, since the opponent gains a pair too. */
const PATIENCE = 0.97;
const SHORT = { links: 3, ojama: LEAST_ATTACK };
/** Many lines fire one chain with the spare puyos elsewhere. After this many have failed, the rest are passed over. */
const TRIES_OF_A_KIND = 12;

export const roughChainFrames = (links: number): number => Math.max(0, 82 * links - 27);

/** The points that a side's next chain starts with. */
export const headStart = ({ credit, allClear }: SideInView): number =>
  credit + (allClear ? ALL_CLEAR_POINTS : 0);

/** Once a pair's move is over, any final ojama falls: in each of the ways that it can. */
function* afterDrop({ opponent }: Situation, moment: Moment): Generator<Moment> {
  const tray = moment.frames >= (opponent.running?.frames ?? 0) ? madeFinal(moment.tray) : moment.tray;
  const count = Math.min(tray.final, MAX_OJAMA_AT_ONCE);
  if (!count) return yield moment;
  for (const drop of everyDrop(count)) {
    const { field, falls } = landOjama(moment.field, drop);
    yield {
      ...moment,
      field,
      frames: moment.frames + Math.max(1, freeFallFrames(longestFall(falls))),
      tray: { ...tray, final: tray.final - count },
      fallen: moment.fallen + count
    };
  }
}

function firstMoments(situation: Situation): Moment[] {
  const { field, settling } = situation.own;
  const now = { field, frames: settling?.frames ?? 0, tray: trayDue(situation), fallen: 0, halves: [] };
  return settling?.what === 'pair' ? [...afterDrop(situation, now)] : [now];
}

function placed(moment: Moment, pair: Pair, placement: Placement): Moment {
  const { field, falls, halves } = landPair(moment.field, pair, placement);
  const split = falls.length ? splitFrames(longestFall(falls)) : 0;
  const frames = moment.frames + placementFrames(moment.field, placement) + split;
  return { ...moment, field, frames, halves: [...moment.halves, halves] };
}

/** Each way in which `own` can stand as its next pair appears, after a placement that pops nothing. */
export const afterQuiet = (situation: Situation, placement: Placement): Pick<Moment, 'field' | 'fallen'>[] =>
  firstMoments(situation).flatMap((moment) => [
    ...afterDrop(situation, placed(moment, situation.own.pairs[0], placement))
  ]);

/** Every line that ends with its first pop, for one fall of the odd ojama. */
export function candidatesOf(kernel: Kernel, situation: Situation): Candidate[] {
  const { own } = situation;
  const found: Candidate[] = [];
  const answer = wordsAt(kernel, kernel.ANSWER.value);
  function visit(moment: Moment, before: Placement[]): void {
    const pair = own.pairs[before.length];
    if (!pair || isChoked(moment.field)) return;
    loadField(kernel, moment.field);
    loadPairs(kernel, [pair]);
    const quiet: Placement[] = [];
    for (const placement of placementsIn(kernel.listMoves())) {
      const links = kernel.playMove(moveOf(placement));
      if (!links) quiet.push(placement);
      else {
        const frames = moment.frames + placementFrames(moment.field, placement) + roughChainFrames(links);
        const points = answer[FIELD_WORDS] + headStart(own);
        found.push({ placements: [...before, placement], links, points, fallen: moment.fallen, frames });
      }
    }
    if (before.length + 1 === own.pairs.length) return;
    for (const placement of quiet)
      visit(afterDrop(situation, placed(moment, pair, placement)).next().value, [...before, placement]);
  }
  visit(firstMoments(situation)[0], []);
  return found;
}

function popsFrom(start: number, links: Link[]): Pop[] {
  let frames = start;
  return links.map((link) => ({ frames: (frames += link.frames) - link.frames, ojama: link.ojama }));
}

function offsetOf(situation: Situation, pops?: Pop[], fallen?: number): Pick<Attack, 'left' | 'sent'> {
  const [own, other] = traysAfter(situation, pops, fallen);
  return { left: waitingIn(own), sent: other.coming };
}

/** What some placements come to for each fall of the odd ojama: nothing where they are blocked, pop early or choke. */
function* outcomes(
  situation: Situation,
  moments: Iterable<Moment>,
  placements: Placement[],
  lag: number
): Generator<SureChain | undefined> {
  const { pairs, credit, allClear } = situation.own;
  for (const appearing of moments) {
    const moment = { ...appearing, frames: appearing.frames + lag };
    const nth = moment.halves.length;
    const placement = placements[nth];
    if (!isLegal(moment.field, placement)) return yield;
    const landed = placed(moment, pairs[nth], placement);
    const rate = rateAfter(
      situation,
      moment.frames + placementFrames(moment.field, placement) - LANDING_FRAMES
    );
    const rules = { ...KERNEL_RULES, rate, carried: credit, allClearHeld: allClear };
    const { links, ojama, frames, field } = resolveChain(landed.field, rules);
    const isLast = nth === placements.length - 1;
    if (isLast !== links.length > 0 || isChoked(field)) return yield;
    if (!isLast) yield* outcomes(situation, afterDrop(situation, landed), placements, lag);
    else
      yield {
        placements,
        halves: landed.halves,
        links: links.length,
        ojama,
        fallen: moment.fallen,
        ...offsetOf(situation, popsFrom(landed.frames, links), moment.fallen),
        appears: appearing.frames,
        fired: landed.frames,
        over: [landed.frames + frames, landed.frames + frames],
        field
      };
  }
}

/** The chain that the last of these placements is sure to fire, if each takes `lag` frames beyond the best speed. */
export function attackBy(
  situation: Situation,
  placements: Placement[],
  lag: number = 0
): SureChain | undefined {
  let attack: SureChain | undefined;
  for (const one of outcomes(situation, firstMoments(situation), placements, lag)) {
    if (!one) return undefined;
    attack ??= one;
    if (SURE_PARTS.some((part) => one[part] !== attack![part])) return undefined;
    attack.appears = Math.max(attack.appears, one.appears);
    attack.fired = Math.max(attack.fired, one.fired);
    attack.over = [Math.min(attack.over[0], one.over[0]), Math.max(attack.over[1], one.over[1])];
  }
  return attack;
}

function firstProved(situation: Situation, ranked: Candidate[], kind: Attack['kind']): Attack | undefined {
  const tries = new Map<string, number>();
  for (const candidate of ranked) {
    const key = `${candidate.placements.length} ${candidate.links}`;
    tries.set(key, (tries.get(key) ?? 0) + 1);
    const attack = tries.get(key)! <= TRIES_OF_A_KIND && attackBy(situation, candidate.placements);
    if (attack) return { ...attack, kind };
  }
  return undefined;
}

/** The running chain of `own`; or else its largest chain in view, and the short one that sends most for its time. */
export function attacksOf(kernel: Kernel, situation: Situation): Attack[] {
  const { running, field } = situation.own;
  if (running) {
    const { links, ojama, made = 0, frames } = running;
    const unplayed = { placements: [], halves: [], fallen: 0, appears: 0, fired: 0, ...offsetOf(situation) };
    return [{ ...unplayed, kind: 'running', links, ojama: ojama + made, over: [frames, frames], field }];
  }
  const candidates = candidatesOf(kernel, situation);
  const ojamaOf = ({ points }: Candidate): number => Math.floor(points / situation.rate);
  const worthOf = (one: Candidate): number => ojamaOf(one) * PATIENCE ** one.placements.length;
  const bySize = candidates.toSorted((a, b) => worthOf(b) - worthOf(a) || a.frames - b.frames);
  const main = firstProved(situation, bySize, 'main');
  if (!main) return [];
  const least = Math.min(...candidates.map(({ fallen }) => fallen));
  const early = bySize.filter((one) => one.fallen === least && least < main.fallen && ojamaOf(one) > 0);
  const prompt = firstProved(situation, early, 'prompt');
  const byPace = candidates
    .filter((one) => one.links <= Math.min(SHORT.links, main.links - 1) && ojamaOf(one) >= SHORT.ojama)
    .sort((a, b) => b.points / b.frames - a.points / a.frames);
  const short = firstProved(situation, byPace, 'short');
  const isWorthIt =
    short && short.over[1] < main.over[0] && (short.links !== prompt?.links || short.ojama !== prompt.ojama);
  return [main, prompt, isWorthIt && short].filter((attack) => !!attack);
}
