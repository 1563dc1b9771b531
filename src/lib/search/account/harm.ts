// The one verdict on what a placement does to the player and to the chain being built. It needs no better move to go by.
import { poppedCells } from '../../engine/chain.ts';
import { columnOf, type Field } from '../../engine/field.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { mainChain } from '../../reading/main-chain.ts';
import type { Sight } from '../coach/sight.ts';
import { netLinks, type IntendedChain } from '../intended-chain.ts';
import { crowdingOf, type Crowding } from './crowding.ts';
import { WORTH_FIRING, cellsOfPair, lengthOf, ojamaDug, type Effect } from './effect.ts';
import { asIntended, outlookOf, sizeOf, type ChainSize, type Outlook } from './outlook.ts';

/** The search for the intended chain misses more as the chain grows, so a loss is a link, or this share if that is more. */
const NOISE = 0.2;
/** A chain that only waits for its trigger is no guess, so falling this far below it is a loss too. */
const READY_MARGIN = 0.5;
/** Links that are fired are certain, where those being built are not. */
const FIRED_BONUS = 1;
/** An attack is a short chain that sends a row of ojama and keeps most of the chain, or two rows within two links. */
const ATTACK = { links: 5, ojama: 6, keeps: 2 / 3 };
const QUICK_ATTACK = { links: 2, ojama: 12 };

/** What a placement fires now, with what was being built before it and what is afterwards. */
export interface FiredChain {
  /** `fires` gives up no links. `firesEarly` does, though it has some use, and a `misfire` has none. */
  kind: 'attack' | 'fires' | 'firesEarly' | 'misfire';
  links: number;
  ojama: number;
  frames: number;
  had: ChainSize;
  kept: ChainSize;
  cells: number[];
}

/** `cells` are those to light, on the field as the pair lands. */
export type Harm =
  | Crowding
  | FiredChain
  | ({ cells: number[]; had: ChainSize; kept: ChainSize } & (
      | { kind: 'shorter' }
      /** `links` are those that a trigger alone fired before the move, and `now` those that it fires after it. */
      | { kind: 'spoilt'; links?: number }
      | { kind: 'buried'; links: number }
      | { kind: 'popsEarly'; links: number; now: number }
    ));

/** The net links at or below which the chain being built counts as lost. */
function lostAt({ intended, main }: Outlook): number {
  const had = netLinks(intended);
  const ready = lengthOf(main) >= WORTH_FIRING ? netLinks(asIntended(main)) - READY_MARGIN : -Infinity;
  return Math.max(had - Math.max(1, NOISE * had), ready);
}

/** The best chain that is known after a move: the search's, unless it missed one that is plain to see. */
export function builtAfter(outlook: Outlook, effect: Effect, field: Field = effect.left): IntendedChain {
  return [outlook.intendedIn(field), ...plainChains(outlook, effect, field)].reduce((best, other) =>
    netLinks(other) > netLinks(best) ? other : best
  );
}

function plainChains(outlook: Outlook, effect: Effect, field: Field): IntendedChain[] {
  const held = field === effect.left ? asIntended(effect.held) : undefined;
  return [held, outlook.carriedOn(field, effect)].filter((chain) => chain !== undefined);
}

/** Most moves are cleared by a plain chain, and so need no search. */
function losesChain(outlook: Outlook, effect: Effect, field: Field = effect.left): boolean {
  const fired = effect.fired.links.length;
  const isLost = (links: number): boolean => links <= lostAt(outlook);
  return (
    outlook.intended.chain.links.length > 1 &&
    isLost(fired > 1 ? fired + FIRED_BONUS : fired) &&
    plainChains(outlook, effect, field).map(netLinks).every(isLost) &&
    isLost(netLinks(outlook.intendedIn(field)))
  );
}

export function popOf(outlook: Outlook, effect: Effect): FiredChain | undefined {
  const { ojama, frames, allClear } = effect.fired;
  const links = effect.fired.links.length;
  if (!links) return;
  // Ojama that falls afterwards is not the pop's doing.
  const kept = builtAfter(outlook, effect, effect.fired.field);
  const sendsRow = ojama >= ATTACK.ojama;
  const keepsChain =
    kept.chain.links.length > 1 && netLinks(kept) >= ATTACK.keeps * netLinks(outlook.intended);
  const isQuick = links <= QUICK_ATTACK.links && ojama >= QUICK_ATTACK.ojama;
  const isAttack = isQuick || (sendsRow && links <= ATTACK.links && keepsChain);
  const hasUse = sendsRow || ojamaDug(effect) > 0 || (isChoked(effect.landed) && !effect.chokes);
  const loses = !allClear && losesChain(outlook, effect, effect.fired.field);
  return {
    kind: isAttack && !allClear ? 'attack' : !loses ? 'fires' : hasUse ? 'firesEarly' : 'misfire',
    links,
    ojama,
    frames,
    had: sizeOf(outlook.sight.field, outlook.intended),
    kept: sizeOf(effect.fired.field, kept),
    cells: poppedCells(effect.fired.links[0])
  };
}

/** The puyos of the old main chain that pop in an earlier link when the same trigger is added. */
function poppingEarly({ main }: Outlook, { held }: Effect): number[] {
  if (held.trigger?.colour !== main.trigger?.colour || held.trigger?.column !== main.trigger?.column)
    return [];
  const due = popOrder(main.chain);
  const early = [...popOrder(held.chain)].filter(([cell, link]) => link < (due.get(cell) ?? 0));
  const first = Math.min(...early.map(([, link]) => link));
  return early.filter(([, link]) => link === first).map(([cell]) => cell);
}

const onTrigger = ({ main }: Outlook, effect: Effect): number[] =>
  cellsOfPair(effect).filter((cell) => columnOf(cell) === main.trigger?.column);

/** Covering a trigger is how a chain is extended, but not where it leaves nothing to fire and adds nothing to the chain. */
function buriesInVain(outlook: Outlook, effect: Effect): boolean {
  const isShut = lengthOf(outlook.main) >= WORTH_FIRING && lengthOf(effect.held) < 2;
  if (!isShut || effect.fired.links.length || !onTrigger(outlook, effect).length) return false;
  const { field, rules } = effect.fired;
  const isOwnDoing = lengthOf(mainChain(field, rules)) < 2;
  return isOwnDoing && netLinks(builtAfter(outlook, effect)) <= netLinks(outlook.intended);
}

function chainLost(outlook: Outlook, effect: Effect): Harm | undefined {
  const { fired, left, held } = effect;
  const isBuried = buriesInVain(outlook, effect);
  if (fired.allClear || !(isBuried || losesChain(outlook, effect))) return;
  const sizes = {
    had: sizeOf(outlook.sight.field, outlook.intended),
    kept: sizeOf(left, builtAfter(outlook, effect))
  };
  const [links, now] = [lengthOf(outlook.main), lengthOf(held)];
  const isCut = links > Math.max(1, now);
  if (!isBuried && left !== fired.field && !losesChain(outlook, effect, fired.field))
    return { kind: 'spoilt', links: isCut && !fired.links.length ? links : undefined, ...sizes, cells: [] };
  if (fired.links.length) return popOf(outlook, effect);
  const early = isCut ? poppingEarly(outlook, effect) : [];
  if (early.length) return { kind: 'popsEarly', links, now, ...sizes, cells: early };
  const cells = onTrigger(outlook, effect);
  return isCut && cells.length
    ? { kind: 'buried', links, ...sizes, cells }
    : { kind: 'shorter', ...sizes, cells: cellsOfPair(effect) };
}

/** The hint, its costs and the warning each ask about the same placement. */
const harms = new WeakMap<Effect, Harm | undefined>();

/** The gravest thing that a placement does, if it does any harm. An attack is named here only if it costs links. */
export function harmOf(outlook: Outlook, effect: Effect): Harm | undefined {
  if (!harms.has(effect))
    harms.set(effect, (effect.chokes ? undefined : chainLost(outlook, effect)) ?? crowdingOf(effect));
  return harms.get(effect);
}

/** The warning for the placement that the player is holding. */
export async function warningFor({
  placement,
  ...sight
}: Sight & { placement: Placement }): Promise<Harm | undefined> {
  const outlook = await outlookOf(sight);
  return harmOf(outlook, outlook.effectOf(placement));
}
