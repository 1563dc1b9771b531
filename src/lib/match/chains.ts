// The chains of a line, link by link, as far as they played before the round ended.
import type { Link } from '../engine/chain.ts';
import { linkBegun } from '../game/turn-scenes.ts';
import type { TimedMove, Timeline } from './timeline.ts';

/** Ojama cancels what waits in its own side's tray, and only the rest goes across. */
export interface Split {
  offset: number;
  sent: number;
}

export interface TimedLink extends Split {
  link: Link;
  began: number;
}

export interface TimedChain extends Split {
  move: TimedMove;
  links: TimedLink[];
}

export function chainsOf({ moves, changes }: Timeline): TimedChain[] {
  const timed = new Map<Link, TimedLink>();
  changes.slice(1).forEach(({ frame, sides }, earlier) =>
    sides.forEach(({ player, events }, seat) => {
      const link = linkBegun(changes[earlier].sides[seat].player.scenes, player.scenes);
      if (!link) return;
      const { offset = 0, sent = 0 } = link.ojama ? events.at(-1)! : {};
      timed.set(link, { link, began: frame, offset, sent });
    })
  );
  return moves.flatMap((move) => {
    const links = move.turn.chain.links.flatMap((link) => timed.get(link) ?? []);
    const total = (part: keyof Split): number => links.reduce((sum, link) => sum + link[part], 0);
    return links.length ? { move, links, offset: total('offset'), sent: total('sent') } : [];
  });
}
