// Which moves harm a build, and which of them lost it.
import { columnOf } from '../../engine/field.ts';
import { findGroups } from '../../engine/groups.ts';
import { pairMove } from '../../engine/move.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { playMove, startPosition, type Position, type Setup } from '../../engine/play.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { mainChain } from '../../reading/main-chain.ts';
import { costsOf, type Cost } from '../../search/account/costs.ts';
import { cellsOfPair, effectOf, lengthOf, linksAfter, type Effect } from '../../search/account/effect.ts';
import { isSameDrop } from '../../search/coach/placements.ts';
import { AS_GOOD } from '../../search/coach/rank.ts';
import { sightOf } from '../../search/coach/sight.ts';
import type { SearchOptions } from '../../search/kernel/slices.ts';
import type { Ranked } from '../../search/coach/suggest.ts';
import { makeChapter, setupOf } from '../../study/study.ts';
import { explain, rankForRung, type Help, type RungSight } from './ladder-help.ts';
import { SPENT_LINKS, endingOf, type Rung } from './ladder.ts';

/** Each suspect costs a whole build to check. */
const MOST_SUSPECTS = 3;

export type Harm =
  | Cost
  | { kind: 'tooSoon'; links: number; cells: number[] }
  | { kind: 'piles' | 'scatters'; cells: number[] };

const tooSoon = ({ fired }: Effect): Harm => ({
  kind: 'tooSoon',
  links: fired.links.length,
  cells: [...popOrder(fired).keys()]
});

/** Any form is welcome, so only what a move does to the chain counts. */
function harmOf(sight: RungSight, move: Ranked, first: Ranked): Harm | undefined {
  const { rung, field } = sight;
  const played = effectOf(sight, move.placement);
  const fired = played.fired.links.length;
  if (move === first || fired >= rung.links) return;
  const best = effectOf(sight, first.placement);
  const main = mainChain(field, sight.rules);
  const costs = costsOf({ field, main, style: 'free' }, played, best);
  if (played.chokes) return costs[0];
  if (fired >= SPENT_LINKS) return tooSoon(played);
  if (best.fired.links.length >= rung.links)
    return { kind: 'missedShot', links: best.fired.links.length, cells: [] };
  const onlyTidies = lengthOf(main) > 1 && lengthOf(played.held) >= lengthOf(main);
  if (fired && !best.fired.links.length && !onlyTidies) return tooSoon(played);
  // Covering a trigger is also how a chain is extended.
  if (linksAfter(played) >= lengthOf(main) || move.shortfall <= AS_GOOD) return;
  return costs.find(({ kind }) => kind === 'misfire' || kind === 'buried' || kind === 'shorter');
}

/** The placements that do harm. */
export async function rungHarms(
  sight: RungSight,
  options?: SearchOptions
): Promise<{ placement: Placement; harm: Harm }[]> {
  const ranked = await rankForRung(sight, options);
  return ranked.flatMap((move) => {
    const harm = harmOf(sight, move, ranked[0]);
    return harm ? { placement: move.placement, harm } : [];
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
  harm?: Harm;
  better: Help;
}

const joinedBy = (effect: Effect): number =>
  findGroups(effect.landed, 2).flatMap(({ cells }) =>
    cells.some((cell) => cellsOfPair(effect).includes(cell)) ? cells : []
  ).length;

/** What is wrong with a move that did no harm by itself. */
function habitOf(played: Effect, best: Effect, endedChoked: boolean): Harm | undefined {
  const inThird = (effect: Effect): number[] => cellsOfPair(effect).filter((cell) => columnOf(cell) === 3);
  if (endedChoked && inThird(played).length > inThird(best).length)
    return { kind: 'piles', cells: inThird(played) };
  return joinedBy(played) < joinedBy(best) ? { kind: 'scatters', cells: cellsOfPair(played) } : undefined;
}

/** The links that a harm put at stake. */
function gravityOf(harm: Harm): number {
  if (harm.kind === 'missedShot') return harm.links + 1;
  return 'better' in harm ? harm.better : 'links' in harm ? harm.links : 0;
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
 * The gravest harm from before which the help still wins on the same pairs, or else the first move that left the help.
 * There is none if every move was the help's own.
 */
export async function wrongTurn(
  { rung, seed, moves }: LostBuild,
  { signal, onProgress }: SearchOptions = {}
): Promise<WrongTurn | undefined> {
  const setup = setupOf(makeChapter({ deal: { seed, colours: rung.colours } }));
  const strays: (WrongTurn & { from: Position; isWeak: boolean })[] = [];
  let from = startPosition(setup);
  for (const [move, played] of moves.entries()) {
    onProgress?.(move / moves.length / 2);
    const sight = { ...sightOf(setup, from), rung };
    const ranked = await rankForRung(sight, { signal });
    const own = ranked.find(({ placement }) => isSameDrop(sight.pairs[0], placement, played));
    if (own && own !== ranked[0]) {
      const [harm, better] = [harmOf(sight, own, ranked[0]), explain(sight, ranked[0])];
      strays.push({ move, played, harm, better, from, isWeak: own.shortfall > AS_GOOD });
    }
    from = playMove(setup, from, pairMove(played)).after;
  }

  // A choke is only the end of what went wrong before.
  const harmful = strays
    .filter(({ harm }) => harm && harm.kind !== 'chokes')
    .sort((a, b) => gravityOf(b.harm!) - gravityOf(a.harm!));
  const suspects = [...harmful.slice(0, MOST_SUSPECTS), ...strays.filter(({ isWeak }) => isWeak).slice(0, 1)];
  let found = strays.at(0);
  for (const suspect of suspects) {
    if (!(await helpWins(rung, setup, suspect.from, { signal }))) continue;
    found = suspect;
    break;
  }
  if (!found) return undefined;
  const { move, played, better } = found;
  const sight = sightOf(setup, found.from);
  const harm =
    found.harm ?? habitOf(effectOf(sight, played), effectOf(sight, better.placement), isChoked(from.field));
  return { move, played, harm, better };
}
