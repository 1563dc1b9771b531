import { mount, unmount } from 'svelte';
import { NAMED_SIZES, sizeOf } from '$lib/engine/size.ts';
import { ownHashesIn } from '$lib/formats/read-url.ts';
import { isStudyFile } from '$lib/formats/study-file.ts';
import type { Chapter } from '$lib/study/study.ts';
import PopSizeOffer from './PopSizeOffer.svelte';

/** Whether a board of Mega Puyo's size was read from a text that cannot say how many puyos pop. */
export function lacksPopSize({ rules }: Chapter, text: string): boolean {
  const { columns, rows } = sizeOf(rules);
  const isMega = columns === NAMED_SIZES.mega.columns && rows === NAMED_SIZES.mega.rows;
  return isMega && text !== '' && !isStudyFile(text) && !ownHashesIn(text).length;
}

/** Asks whether the board pops in threes, unless it does already, and hands it on with the answer. */
export function offerPopSize(board: Chapter, take: (board: Chapter) => void): void {
  if (board.rules.popSize === 3) return take(board);
  const dialog = mount(PopSizeOffer, {
    target: document.querySelector('main')!,
    props: {
      popSize: board.rules.popSize,
      onchoose: (popSize) => take({ ...board, rules: { ...board.rules, popSize } }),
      onclose: () => void unmount(dialog)
    }
  });
}
