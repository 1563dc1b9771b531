import type { Player } from '$lib/game/player.ts';
import { linkBegun } from '$lib/game/turn-scenes.ts';
import type { Sounds } from '$lib/platform/sound.ts';

/** The sound of what a pair did during one frame. */
export function soundOfFrame(sounds: Sounds, { falling: before }: Player, { falling: after }: Player): void {
  if (!before) return;
  if (!after) sounds.land();
  else if (after.pose.direction !== before.pose.direction) sounds.turn();
  else if (after.pose.column !== before.pose.column) sounds.shift();
}

/** The sound of a link that began to pop during one frame. */
export function soundOfLink(sounds: Sounds, before: Player, after: Player): void {
  const link = linkBegun(before.scenes, after.scenes);
  if (link) sounds.link(link.number);
}
