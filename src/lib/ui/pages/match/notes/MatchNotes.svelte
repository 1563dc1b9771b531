<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { onMount } from 'svelte';
  import { SEATS } from '$lib/engine/seat.ts';
  import { moveAt } from '$lib/match/timeline.ts';
  import type { MatchEditor } from '$lib/state/match/match-editor.svelte.ts';
  import { narrow, showBoard } from '$lib/ui/kit/screen.ts';
  import ChapterPanel from '$lib/ui/parts/chapters/ChapterPanel.svelte';
  import MarksInWords from '$lib/ui/parts/marks/MarksInWords.svelte';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import type { Target } from '$lib/ui/parts/notes/references.ts';
  import { spotInMatch } from '$lib/ui/parts/notes/match-spot.ts';
  import NotesPanel from '$lib/ui/parts/share/NotesPanel.svelte';
  import HandTools from '../setup/HandTools.svelte';
  import ScenarioPanel from '../task/ScenarioPanel.svelte';
  import { t } from './text.ts';

  const { editor }: { editor: MatchEditor } = $props();
  const { open, playback } = $derived(editor);
  const names = $derived(sideNames(open.chapter));
  const move = $derived(moveAt(playback.timeline, playback.instant));

  /** A note points at the field of the side that made the move in view. */
  function onpoint(target?: Target): void {
    const spot = spotInMatch(target, playback, move?.seat ?? 0);
    // The reader is taken to a link at another instant. Here the clock stays, since the note belongs to it.
    editor.spot = (spot?.instant ?? playback.instant) === playback.instant ? spot : undefined;
  }

  function togglePen(): void {
    editor.tool = editor.tool ? undefined : 'pen';
    if (editor.tool) showBoard();
  }

  onMount(() => () => {
    editor.spot = undefined;
    if (editor.tool === 'pen') editor.tool = undefined;
  });
</script>

<!-- Whatever is written here belongs to the move in view, so the clock stops first. -->
<div class="notes" role="presentation" onfocusin={() => playback.pause()}>
  <ScenarioPanel {open} {playback} />
  <ChapterPanel {open}>
    <div class="setting">
      <span class="muted">
        {move ? t.onMove(names[move.seat], move.turn.after.moves, move.turn.move.kind) : t.onStart}
      </span>
      <button aria-pressed={editor.tool === 'pen'} onclick={togglePen}>
        <PenLine />{t.marks}
      </button>
    </div>
    {#if !narrow.current}<HandTools {editor} />{/if}
    <NotesPanel {open} {onpoint} />
  </ChapterPanel>
</div>
<div class="unseen" aria-live="polite">
  {#each SEATS as seat (seat)}
    {const drawings = $derived(editor.marks[seat].drawings)}
    {#if drawings?.length}{names[seat]}: <MarksInWords {drawings} />{/if}
  {/each}
</div>

<style>
  .notes {
    display: contents;
  }
  button {
    flex: none;
  }
</style>
