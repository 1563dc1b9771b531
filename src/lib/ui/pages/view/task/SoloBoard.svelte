<script lang="ts">
  import { rowsToShow, topOfPile } from '$lib/board/crop.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import PairView from '$lib/board/PairView.svelte';
  import { ROWS } from '$lib/engine/field.ts';
  import { foresee } from '$lib/engine/play.ts';
  import { pairsFrom } from '$lib/engine/supply.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import type { SoloRun } from '$lib/state/viewer/solo-run.svelte.ts';
  import { marksAt } from '$lib/study/marks.ts';
  import type { Replay } from '$lib/study/replay.ts';
  import { pairsAllowed } from '$lib/study/study.ts';
  import HintGhosts from '$lib/ui/parts/coach/HintGhosts.svelte';
  import PointerSurface from '$lib/ui/parts/play/PointerSurface.svelte';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import BoardFrame from '../BoardFrame.svelte';
  import { rowsInUse } from '$lib/ui/parts/notes/rows-in-use.ts';

  /** `guide` is what a build points out while a pair is in hand. */
  const { run, replay, guide }: { run: SoloRun; replay: Replay; guide?: Marks } = $props();
  const { chapter, task, setup, play, turn, player, controller, pair, pose, help } = $derived(run);
  const { field, next } = $derived(play.position);
  const isFree = $derived(task.kind !== 'moves');
  /** With room for every pair from the start, the field does not shrink as it fills. */
  const fewestRows = $derived(
    Math.max(
      rowsInUse(chapter, replay),
      isFree ? rowsToShow(topOfPile(setup.field) + 2 * (pairsAllowed(chapter) - 1)) : 0
    )
  );
  const rows = $derived(Math.max(fewestRows, pair ? rowsToShow(topOfPile(field)) : 0));
  const inHand = $derived(Number(Boolean(pair)));
  const pairs = $derived(
    setup.deal || setup.queue.length > 1
      ? pairsFrom(setup, next + inHand, isFree ? Math.min(2, play.pairsLeft - inHand) : 2)
      : undefined
  );
  const letters = $derived(chapter.letters && lettersOf(setup));
  const marks = $derived(pair ? { ...guide, ...foresee(field, pair, pose, setup.rules) } : {});
  const drawings = $derived(play.node === undefined ? [] : marksAt(chapter, play.node, player.step));
</script>

<BoardFrame {rows} {pairs}>
  <PointerSurface
    {controller}
    pose={pair && pose}
    pairKey={play.placements.length}
    onpoint={(column) => run.pointAt(column)}
    scrolls={self !== top}
  >
    <ChainBoard {player} start={turn?.landing.field ?? field} end={field} {marks} {drawings} {letters}>
      {#if pair}
        {#if help?.placement}<HintGhosts {field} {pair} placement={help.placement} />{/if}
        {#key play}<PairView {pair} {pose} sunk={ROWS - rows} />{/key}
      {/if}
    </ChainBoard>
  </PointerSurface>
</BoardFrame>
