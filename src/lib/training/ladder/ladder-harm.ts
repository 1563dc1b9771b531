// Which moves harm a build, and which of them lost it.
import { columnOf } from '../../engine/field.ts';
import { findGroups } from '../../engine/groups.ts';
import { pairMove } from '../../engine/move.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { playMove, startPosition, type Position, type Setup } from '../../engine/play.ts';
import { popOrder } from '../../engine/pop-order.ts';
import type { Cost } from '../../search/account/costs.ts';
import { crowdingOf } from '../../search/account/crowding.ts';
import { harmOf } from '../../search/account/harm.ts';
import { outlookOf, type Outlook } from '../../search/account/outlook.ts';
import { cellsOfPair, lengthOf, linksAfter, type Effect } from '../../search/account/effect.ts';
import { isSameDrop } from '../../search/coach/placements.ts';
import { sightOf } from '../../search/coach/sight.ts';
import type { SearchOptions } from '../../search/kernel/slices.ts';
import { makeChapter, setupOf } from '../../study/study.ts';
import { explain, rankForRung, type LadderHelp, type RungSight } from './ladder-help.ts';
import { SPENT_LINKS, endingOf, type Rung } from './ladder.ts';
import { inTaughtNames } from './taught-names.ts';

export type RungHarm =
  | Cost
  | { kind: 'tooSoon'; links: number; cells: number[] }
  | { kind: 'piles' | 'scatters'; cells: number[] };

const tooSoon = ({ fired }: Effect): RungHarm => ({
  kind: 'tooSoon',
  links: fired.links.length,
  cells: [...popOrder(fired).keys()]
});

/** The coach's verdict, and the two things that only a rung asks: not to spend the build, and to fire once it wins. */
function harmOnRung(rung: Rung, outlook: Outlook, played: Effect, best: Effect): RungHarm | undefined {
  const fired = played.fired.links.length;
  if (played === best || fired >= rung.links) return;
  if (played.chokes) return harmOf(outlook, played);
  if (fired >= SPENT_LINKS) return tooSoon(played);
  if (best.fired.links.length >= rung.links)
    return { kind: 'missedShot', links: best.fired.links.length, cells: [] };
  const had = lengthOf(outlook.main);
  const onlyTidies = had > 1 && lengthOf(played.held) >= had;
  if (fired && !best.fired.links.length && !onlyTidies) return tooSoon(played);
  // Links beyond those that the rung asks for are no loss.
  const harm = crowdingOf(played) ?? (linksAfter(played) >= rung.links ? undefined : harmOf(outlook, played));
  return harm && inTaughtNames(rung, harm);
}

/** The placements that do harm. */
export async function rungHarms(
  sight: RungSight,
  options?: SearchOptions
): Promise<{ placement: Placement; harm: RungHarm }[]> {
  const ranked = await rankForRung(sight, options);
  const outlook = await outlookOf(sight);
  const effects = ranked.map(({ placement }) => outlook.effectOf(placement));
  return effects.flatMap((effect) => {
    const harm = harmOnRung(sight.rung, outlook, effect, effects[0]);
    return harm ? { placement: effect.placement, harm } : [];
  });
}

export interface LostBuild {
  rung: Rung;
  seed: number;
  moves: Placement[];
}

export interface WrongTurn {
  /** An index into the moves. */
  move: number;
  played: Placement;
  /** Left out where the move only strayed from a stronger one. */
  harm?: RungHarm;
  better: LadderHelp;
}

const joinedBy = (effect: Effect): number =>
  findGroups(effect.landed, 2).flatMap(({ cells }) =>
    cells.some((cell) => cellsOfPair(effect).includes(cell)) ? cells : []
  ).length;

/** What is wrong with a move that did no harm by itself. */
function habitOf(played: Effect, best: Effect, endedChoked: boolean): RungHarm | undefined {
  const inThird = (effect: Effect): number[] => cellsOfPair(effect).filter((cell) => columnOf(cell) === 3);
  if (endedChoked && inThird(played).length > inThird(best).length)
    return { kind: 'piles', cells: inThird(played) };
  return joinedBy(played) < joinedBy(best) ? { kind: 'scatters', cells: cellsOfPair(played) } : undefined;
}

async function helpWins(rung: Rung, setup: Setup, from: Position, options: SearchOptions): Promise<boolean> {
  for (let position = from; ;) {
    const [{ placement }] = await rankForRung({ ...sightOf(setup, position), rung }, options);
    const turn = playMove(setup, position, pairMove(placement));
    const ending = endingOf(rung, turn);
    if (ending) return ending === 'won';
    position = turn.after;
  }
}

/**
 * The last move from before which the help wins on the same pairs, so that it does not win from after it. There is none
 * if the help wins from no position of the build.
 */
export async function wrongTurn(
  { rung, seed, moves }: LostBuild,
  { signal, onProgress }: SearchOptions = {}
): Promise<WrongTurn | undefined> {
  const setup = setupOf(makeChapter({ deal: { seed, colours: rung.colours } }));
  const positions = [startPosition(setup)];
  for (const played of moves) positions.push(playMove(setup, positions.at(-1)!, pairMove(played)).after);

  for (const [move, played] of [...moves.entries()].reverse()) {
    onProgress?.(1 - (move + 1) / moves.length);
    const sight = { ...sightOf(setup, positions[move]), rung };
    const [first] = await rankForRung(sight, { signal });
    // The help's own move leads to the position after it, which is already known to be lost.
    if (isSameDrop(sight.pairs[0], first.placement, played)) continue;
    if (!(await helpWins(rung, setup, positions[move], { signal }))) continue;
    const outlook = await outlookOf(sight);
    const [own, best] = [outlook.effectOf(played), outlook.effectOf(first.placement)];
    const harm =
      harmOnRung(rung, outlook, own, best) ?? habitOf(own, best, isChoked(positions.at(-1)!.field));
    return { move, played, harm, better: await explain(sight, first) };
  }
}
