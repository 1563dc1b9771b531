import type { Marks } from '$lib/board/marks.ts';
import { COLUMNS, VISIBLE_ROWS, heightOf, indexAt, type Field } from '$lib/engine/field.ts';
import { SPAWN } from '$lib/engine/movement.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import type { Seat } from '$lib/engine/seat.ts';
import { matchAt } from '$lib/match/timeline.ts';
import { withTrigger } from '$lib/reading/main-chain.ts';
import { centreOf } from '$lib/reading/route.ts';
import { numberedChain, type SkillClip } from '$lib/training/course/skills/clip.ts';

/** Each free cell of the third column, with the ojama that it takes to fill it. */
function roomIn(field: Field): Marks {
  const height = heightOf(field, SPAWN.column);
  const slots = Array.from({ length: VISIBLE_ROWS - height }, (_, nth) => ({
    index: indexAt(SPAWN.column, height + nth + 1),
    label: COLUMNS * (nth + 1)
  }));
  return { slots };
}

/** What a clip's sentence speaks of, on a side's field as the clip leaves it. */
export function marksOf(clip: SkillClip, seat: Seat): Marks | undefined {
  const { field } = matchAt(clip.timeline, clip.until).sides[seat].player.position;
  if (clip.counted && seat) return roomIn(field);
  const { chain, trigger } = numberedChain(clip, seat) ?? {};
  if (!chain || !trigger) return undefined;
  const order = popOrder(chain);
  const { added: ghosts } = withTrigger(field, trigger);
  if (clip.numbered?.[seat] === 'double') return { ghosts, labels: order, lit: [...order.keys()] };

  // One number a link, since a phone's small fields have no room for more.
  const path = chain.links.map(({ number }) =>
    centreOf([...order.keys()].filter((cell) => order.get(cell) === number && field[cell] !== 'O'))
  );
  return { ghosts, path, labels: new Map(path.map((cell, nth) => [cell, nth + 1])) };
}
