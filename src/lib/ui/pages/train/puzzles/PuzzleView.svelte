<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Chapter } from '$lib/study/study.ts';
  import { goalOf } from '$lib/study/task.ts';
  import { newStudy } from '$lib/study/view.ts';
  import type { Snippet } from 'svelte';
  import { puzzleId } from '$lib/training/puzzles/puzzle-id.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import { spotInPuzzle } from '$lib/ui/parts/notes/spot.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';
  import ShareButton from '$lib/ui/parts/puzzle/ShareButton.svelte';
  import { t as puzzleText } from '$lib/ui/parts/puzzle/text.ts';
  import { backTo } from '../paths.ts';

  interface Props {
    title: string;
    chapter: Chapter;
    next?: { label: string; run: () => void };
    back?: { href: string; label: string };
    /** An author's trial leaves no record. */
    trial?: boolean;
    children?: Snippet;
  }
  const { title, chapter, next, back = backTo('puzzles'), trial, children: more }: Props = $props();
</script>

<Challenge {title} {chapter} {next} item={trial ? undefined : { kind: 'puzzle', item: puzzleId(chapter) }}>
  {#snippet heading()}
    <Brief {title} {back}><p><b>{goalText(goalOf(chapter)!)}</b></p></Brief>
  {/snippet}
  {#snippet children(isOver, player)}
    {#if chapter.note}
      <div class="note">
        <Note
          text={chapter.note}
          onpoint={(target) => (player.spot = spotInPuzzle(target, player, chapter))}
        />
      </div>
    {/if}
    <div class="row">
      <ShareButton {chapter} />
      <button onclick={() => openIn('editor', newStudy([chapter]), 'task')}>
        <Pencil />{puzzleText.edit}
      </button>
      {#if next && !isOver}<button onclick={next.run}>{next.label}</button>{/if}
      {@render more?.()}
    </div>
  {/snippet}
</Challenge>
