<script lang="ts">
  import { onDestroy, tick, type Snippet } from 'svelte';
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import type { Seat } from '$lib/engine/seat.ts';
  import { runFrames } from '$lib/platform/frame-loop.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import { MatchEditor } from '$lib/state/match/match-editor.svelte.ts';
  import { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import { RaceInView } from '$lib/state/match/race-in-view.svelte.ts';
  import { RoundReview } from '$lib/state/match/round-review.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import { takeWantedTab } from '$lib/ui/app/navigation.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import UndoKeys from '$lib/ui/app/UndoKeys.svelte';
  import UndoRedo from '$lib/ui/app/UndoRedo.svelte';
  import { openStudy as open } from '$lib/ui/app/workspace.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import { narrow, showTabs } from '$lib/ui/kit/screen.ts';
  import { reviewMemory } from '$lib/ui/parts/match/review-memory.ts';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import StudyActions from '$lib/ui/parts/share/StudyActions.svelte';
  import StudyDialogs, { type StudyDialog } from '$lib/ui/parts/share/StudyDialogs.svelte';
  import StudyHeading from '$lib/ui/parts/share/StudyHeading.svelte';
  import { onVideoOpened } from '$lib/ui/parts/video/choosing.ts';
  import MatchLayout from './MatchLayout.svelte';
  import RacePanel from './race/RacePanel.svelte';
  import VerdictLine from './race/VerdictLine.svelte';
  import { graphMarkOf } from './review/graph-marks.ts';
  import SideSurface from './setup/SideSurface.svelte';
  import { t } from './text.ts';

  type Tab = keyof typeof t.tabs;
  const EDITING_TABS: Tab[] = ['video', 'setup', 'notes'];

  const playback = new MatchPlayback(open, { runFrames });
  const editor = new MatchEditor(open, playback);
  const race = new RaceInView(playback, search);
  const review = new RoundReview(open, playback, search, reviewMemory);
  let tab: Tab = $state(takeWantedTab(t.tabs) ?? (open.chapter.footage ? 'video' : 'race'));
  onVideoOpened(() => (tab = 'video'));
  const point = $derived(tab === 'review' ? review.atHand : undefined);
  let dialog: StudyDialog | undefined = $state();
  let asksToPlayOn = $state(false);
  $effect(() => open.chapter.letters && lettering.wear(lettersOf(setupOf(open.chapter))));
  // What is saved or shared takes the study's cursor, which is behind while the clock runs.
  $effect(() => dialog && playback.pause());
  $effect(() => void (point && (race.seat = point.move.seat)));
  onDestroy(() => playback.pause());

  function goToMove(node: number): void {
    open.show({ node, step: 0, seconds: 0 });
    playback.seek(playback.instant);
  }

  async function showReview(): Promise<void> {
    tab = 'review';
    if (!review.isInView) review.start();
    await tick();
    showTabs();
  }

  function askToPlayOn(): void {
    // The study's cursor then names this very instant.
    playback.seek(playback.instant);
    asksToPlayOn = true;
  }
</script>

{#snippet actions()}<StudyActions page="match" onopen={(name) => (dialog = name)} />{/snippet}
{#snippet surface(seat: Seat, board: Snippet)}<SideSurface {editor} {seat} {board} />{/snippet}

<StudyDialogs page="match" viewed={open.viewed} bind:dialog />
{#if asksToPlayOn}
  <Lazy
    load={() => import('./play-on/PlayOnDialog.svelte')}
    props={{
      open,
      match: playback.match,
      seat: point?.move.seat ?? 0,
      onclose: () => (asksToPlayOn = false)
    }}
  />
{/if}
<MatchLayout
  {open}
  {playback}
  marks={(seat, hinting) => ({
    ...editor.marks[seat],
    ...race.marks(seat),
    ...(point && !hinting && review.marks(seat))
  })}
  surface={editor.mode && surface}
  graphMarks={review.isInView
    ? review.points?.map((one) => graphMarkOf(one, sideNames(playback.chapter)))
    : []}
  addressed={race.seat}
  onsteer={(seat) => (race.seat = seat)}
  onplayon={askToPlayOn}
>
  {#snippet verdict(hint)}
    {#if editor.mode && narrow.current}
      <Lazy load={() => import('./setup/HandTools.svelte')} props={{ editor }} />
    {:else if point}
      <Lazy load={() => import('./review/PointLine.svelte')} props={{ point }} />
    {:else}
      <VerdictLine
        {race}
        {hint}
        names={sideNames(playback.chapter)}
        onreview={review.off ? undefined : showReview}
      />
    {/if}
  {/snippet}
  {#snippet panel(steering, chances)}
    <!-- Undo has buttons only where the study is edited, and never beside Take back. -->
    {const hasUndo = $derived(EDITING_TABS.includes(tab) && steering.seat === undefined)}
    {#snippet besideTitle()}
      {#if hasUndo}<UndoRedo {open} />{/if}
      {@render actions()}
    {/snippet}
    {#if !hasUndo}<UndoKeys {open} />{/if}
    <StudyHeading {open} onedit={() => (tab = 'notes')} actions={narrow.current ? undefined : besideTitle} />
    <Tabs tabs={Object.keys(t.tabs) as Tab[]} name={(name) => t.tabs[name]} bind:selected={tab}>
      {#snippet panel(shown)}
        {#if narrow.current && hasUndo}<UndoRedo {open} />{/if}
        {#if shown === 'race'}
          <RacePanel {open} {playback} {race} folded={steering.hinting} />
        {:else if shown === 'review'}
          <div class={['stack', { tall: narrow.current }]}>
            <Lazy
              load={() => import('./ReviewPanel.svelte')}
              props={{ open, playback, review, chances, onplayon: askToPlayOn }}
            />
          </div>
        {:else if shown === 'video'}
          <Lazy
            load={() => import('$lib/ui/parts/video/VideoPanel.svelte')}
            props={{ open, clock: playback, ongo: goToMove }}
          />
        {:else if shown === 'setup'}
          <Lazy load={() => import('./setup/SetupPanel.svelte')} props={{ editor }} />
        {:else}
          <Lazy load={() => import('./notes/MatchNotes.svelte')} props={{ editor }} />
        {/if}
      {/snippet}
    </Tabs>
    {#if narrow.current}<div class="actions">{@render actions()}</div>{/if}
  {/snippet}
</MatchLayout>

<style>
  /* The review can be scrolled to before it has arrived. */
  .tall {
    min-height: 70svh;
  }
  .actions :global(.commands) {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
</style>
