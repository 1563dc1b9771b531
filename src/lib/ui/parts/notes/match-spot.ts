import { clearedCells } from '$lib/engine/chain.ts';
import type { Seat } from '$lib/engine/seat.ts';
import type { TimedChain } from '$lib/match/chains.ts';
import { fieldsOf } from '$lib/match/positions.ts';
import { mainChain } from '$lib/reading/main-chain.ts';
import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
import type { Target } from './references.ts';
import { spotOf } from './spot.ts';

/** Cells of one side that a note points at, at another instant than the one in view if they need it. */
export interface MatchSpot {
  seat: Seat;
  cells: readonly number[];
  instant?: number;
}

/** As `spotInLine`: a link is that of the side's running chain, of the one in its field, or of the nearest that it fires. */
export function spotInMatch(
  target: Target | undefined,
  { chapter, chains, match, instant }: Pick<MatchPlayback, 'chapter' | 'chains' | 'match' | 'instant'>,
  seat: Seat
): MatchSpot | undefined {
  if (!target?.link) return target?.cells && { seat, cells: target.cells };
  const nth = target.link - 1;
  const asItPops = ({ links }: TimedChain): MatchSpot => ({
    seat,
    cells: clearedCells(links[nth].link),
    instant: links[nth].began
  });
  const fired = chains.filter(({ move, links }) => move.seat === seat && nth < links.length);
  const running = fired.find(({ move }) => move.landed <= instant && instant < move.ended);
  if (running) return asItPops(running);
  const held = spotOf(target, mainChain(fieldsOf(match)[seat], chapter.rules).chain, 0);
  if (held) return { seat, cells: held.cells };
  const nearest = fired.find(({ move }) => move.landed > instant) ?? fired.at(-1);
  return nearest && asItPops(nearest);
}
