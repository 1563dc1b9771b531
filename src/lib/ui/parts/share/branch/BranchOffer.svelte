<script lang="ts">
  import { untrack } from 'svelte';
  import { rightMoves } from '$lib/study/answer.ts';
  import { lineEnds, pairsUpTo } from '$lib/study/lines.ts';
  import type { Merged } from '$lib/study/edits/merge-games.ts';
  import { sameValue } from '$lib/study/same-value.ts';
  import { inChapter } from '$lib/study/commands/study-commands.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { childrenOf } from '$lib/study/tree.ts';
  import { offerUndo, openStudy } from '$lib/ui/app/workspace.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { t } from './text.ts';

  interface Props {
    /** The game that came in, and the chapter in view as it would be with it. */
    game: Chapter;
    merged: Merged;
    /** Whether `ondecline` would add it as a chapter, and not open it by itself. */
    asChapter: boolean;
    ondecline: () => void;
    onclose: () => void;
  }
  const { game, merged, asChapter, ondecline, onclose }: Props = $props();
  const { chapter, added } = untrack(() => merged);
  const before = openStudy.chapter;
  // The browser's Back can bring another study.
  $effect(() => openStudy.on({ replaced: onclose }));

  const [first] = added;
  const branches = first && childrenOf(before.tree, first.parent).length > 0;
  const shared = first ? pairsUpTo(chapter.tree, first.parent) : 0;
  const lines = lineEnds(chapter.tree).filter((end) => added.includes(end)).length;
  const hasNotes =
    chapter.note !== before.note ||
    chapter.marks !== before.marks ||
    before.tree.some((node, index) => node !== chapter.tree[index]) ||
    added.some(({ note, marks }) => note || marks);
  const lengthensAnswer =
    before.task?.kind === 'moves' && rightMoves(chapter.tree).size > rightMoves(before.tree).size;

  function add(): void {
    onclose();
    openStudy.runOnWhole(
      inChapter((_, cursor) => ({ chapter, cursor: { ...cursor, node: first?.id ?? cursor.node } }))
    );
    offerUndo(lineEnds(chapter.tree).length > 1 && first ? t.addedBranch : t.added);
  }

  function decline(): void {
    onclose();
    ondecline();
  }
</script>

<Dialog title={t.samePairs} {onclose}>
  <p>
    {#if first}
      {branches ? t.leaves(shared + 1) : t.goesOn(shared)}
      {t.brings(added.length, lines)}
    {:else}
      {t.known}
    {/if}
    {#if hasNotes}{t.withNotes}{/if}
  </p>
  {#if first && !sameValue(game.rules, before.rules)}<p class="note warn">{t.otherRules}</p>{/if}
  {#if first && game.task && !sameValue(game.task, before.task)}<p class="note warn">{t.withoutTask}</p>{/if}
  {#if lengthensAnswer}<p class="note warn">{t.longerAnswer}</p>{/if}
  <div class="even">
    <button onclick={decline}>{asChapter ? t.asChapter : t.openAlone}</button>
    <!-- svelte-ignore a11y_autofocus -->
    <button class="primary" onclick={first || hasNotes ? add : onclose} autofocus>
      {#if first}{branches ? t.addBranch : t.addMoves}{:else}{hasNotes ? t.addNotes : t.keep}{/if}
    </button>
  </div>
</Dialog>
