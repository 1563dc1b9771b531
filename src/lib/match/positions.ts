// Single positions taken out of a match.
import type { Chain } from '../engine/chain.ts';
import type { Field } from '../engine/field.ts';
import { MARGIN_START } from '../engine/scoring/ojama.ts';
import { forBoth, type Both } from '../engine/seat.ts';
import { supplyFrom } from '../engine/supply.ts';
import type { Match } from '../game/match.ts';
import { fieldInView } from '../game/player.ts';
import { FRAMES_PER_SECOND } from '../game/scenes.ts';
import { waitingIn } from '../game/tray.ts';
import { MAX_TRAY, makeChapter, type Chapter } from '../study/study.ts';
import { ROOT, lineThrough } from '../study/tree.ts';
import type { Cursor } from '../study/view.ts';
import { playScripts } from './scripts.ts';
import { endOf, lineInView, matchAt, timelineOf } from './timeline.ts';

export const fieldsOf = ({ sides }: Match): Both<Field> => forBoth((seat) => fieldInView(sides[seat].player));

/**
 * A match that starts from the cursor's instant, with the pairs still to come and the margin time that is left. A start
 * holds no running chain, so each side first plays on to its next pair.
 */
export function matchFrom(chapter: Chapter, cursor: Cursor): Chapter {
  const instant = cursor.frame ?? 0;
  const landed = timelineOf(chapter, lineInView(chapter, cursor)).moves.filter(
    (move) => move.landed <= instant
  );
  const scripts = forBoth((seat) =>
    landed.filter((move) => move.seat === seat).map(({ node }) => ({ node }))
  );
  return startingFrom(chapter, endOf(playScripts(chapter, scripts, instant)), instant);
}

/** A chapter that starts as a match stands while both sides hold a pair, with the margin time left at `instant`. */
export function startingFrom(chapter: Chapter, { sides }: Match, instant: number): Chapter {
  const { rules, letters, marginStart: earlier = MARGIN_START } = chapter;
  const marginStart = earlier - Math.floor(instant / FRAMES_PER_SECOND);
  return {
    ...makeChapter({
      rules,
      ...(letters && { letters }),
      ...(marginStart !== MARGIN_START && { marginStart })
    }),
    sides: forBoth((seat) => {
      const { field, next, carried, allClearHeld } = sides[seat].player.position;
      const tray = Math.min(MAX_TRAY, waitingIn(sides[seat].tray));
      const { name } = chapter.sides[seat]!;
      return {
        field,
        ...supplyFrom(chapter.sides[seat]!, next),
        ...(name && { name }),
        ...(tray && { tray }),
        ...(carried && { carried }),
        ...(allClearHeld && { allClearHeld })
      };
    })
  };
}

/** What stands for a match in a list: both fields as its best chain is set off, or at its end if none was. */
export function highlightOf(chapter: Chapter): { fields: Both<Field>; chain?: Chain; pairs: number } {
  const timeline = timelineOf(chapter, lineThrough(chapter.tree, ROOT));
  const pairs = timeline.moves.filter(({ turn }) => turn.pair).length;
  const best = timeline.moves
    .filter(({ turn }) => turn.chain.links.length)
    .sort((a, b) => a.turn.chain.score - b.turn.chain.score)
    .at(-1);
  return { fields: fieldsOf(matchAt(timeline, best?.landed ?? Infinity)), chain: best?.turn.chain, pairs };
}
