// What a round that is played on from a chapter starts from.
import type { Field } from '$lib/engine/field.ts';
import { coloursOf, isPair } from '$lib/engine/pair.ts';
import { isTsu } from '$lib/engine/rules.ts';
import { forBoth } from '$lib/engine/seat.ts';
import { SEQUENCE_LENGTH, dealFor } from '$lib/engine/sequence.ts';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import type { Match } from '$lib/game/match.ts';
import { lineInView, matchAt, timelineOf } from '$lib/match/timeline.ts';
import type { PlayedOnRecord } from '$lib/platform/storage/match-record.ts';
import { KERNEL_CELLS } from '$lib/search/kernel/limits.ts';
import type { Chapter } from '$lib/study/study.ts';
import { START_VIEW, newStudy, type Cursor } from '$lib/study/view.ts';

/** Why the computer cannot take a side, if it cannot. It reads both fields. */
export function beyondComputer({ sides }: Match): 'rules' | 'cells' | undefined {
  if (!isTsu(sides[0].player.setup.rules)) return 'rules';
  const cells = sides.flatMap(({ player }) => player.position.field);
  return cells.every((cell) => KERNEL_CELLS.includes(cell)) ? undefined : 'cells';
}

/** A side that would run out of pairs goes on with those that the other gets at the same move, or with new ones in the chapter's colours. */
function withEndlessPairs(chapter: Chapter, seed: number): Chapter {
  const { sides } = chapter;
  const inPlay: Field = sides.flatMap(({ field, queue }) => [
    ...field,
    ...queue.filter(isPair).flatMap(coloursOf)
  ]);
  const dealt = sides.find(({ deal }) => deal);
  const deal = dealt?.deal ?? dealFor(inPlay, seed);
  const [written, used] = [dealt?.queue.filter(isPair).length ?? 0, deal.skip ?? 0];
  return {
    ...chapter,
    sides: forBoth((seat) => {
      const side = sides[seat]!;
      const ahead = used + side.queue.filter(isPair).length - written;
      const skip = ((ahead % SEQUENCE_LENGTH) + SEQUENCE_LENGTH) % SEQUENCE_LENGTH;
      return side.deal ? side : { ...side, deal: { ...deal, skip } };
    })
  };
}

/** The line in view and its instant, in a form that no later change to the study can touch. */
export function startToStore(
  chapter: Chapter,
  cursor: Cursor,
  seed: number
): Pick<PlayedOnRecord['from'], 'line' | 'frame'> {
  const alone = withEndlessPairs(
    { ...chapter, tree: lineInView(chapter, cursor), intended: undefined },
    seed
  );
  const { frame } = matchAt(timelineOf(alone, alone.tree), cursor.frame ?? 0);
  return { line: storeStudy(newStudy([alone])), frame };
}

export function storedStart({ line, frame }: PlayedOnRecord['from']): {
  chapter: Chapter;
  cursor: Cursor;
  match: Match;
} {
  const read = restoreStudy(line);
  if (!read.ok) throw new Error(read.error.message);
  const [chapter] = read.value.study.chapters;
  const cursor = { ...START_VIEW, frame };
  return { chapter, cursor, match: matchAt(timelineOf(chapter, lineInView(chapter, cursor)), frame) };
}
