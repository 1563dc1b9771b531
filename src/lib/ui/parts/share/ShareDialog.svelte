<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import { STANDARD_GRID, gridOf } from '$lib/engine/grid.ts';
  import { SEATS, type Seat } from '$lib/engine/seat.ts';
  import { emojiText } from '$lib/formats/emoji-text.ts';
  import { boardText } from '$lib/formats/board-text.ts';
  import { fieldInView } from '$lib/game/player.ts';
  import { instantOf } from '$lib/match/cursor.ts';
  import { sideAlone } from '$lib/match/rounds.ts';
  import { lineInView, matchAt, timelineOf } from '$lib/match/timeline.ts';
  import type { ShownChain } from '$lib/state/play/chain-in-view.svelte.ts';
  import { isMatch } from '$lib/study/study.ts';
  import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import type { PageName } from '$lib/ui/app/routes.ts';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { sideNames } from '../match/wording.ts';
  import CopyButton from './CopyButton.svelte';
  import FileExports from './FileExports.svelte';
  import OtherSites from './OtherSites.svelte';
  import { matchPictured } from './pictures/match-pictures.ts';
  import { soloPictured, type Pictured } from './pictures/pictures.ts';
  import StudyUrl from './StudyUrl.svelte';
  import { t } from './text.ts';

  const {
    page,
    viewed,
    field,
    shown,
    onclose
  }: { page: PageName; viewed: ViewedStudy; field?: Field; shown?: ShownChain; onclose: () => void } =
    $props();
  type Tab = keyof typeof t.tabs;
  let selected: Tab = $state('url');
  let seat: Seat = $state(0);

  const chapter = $derived(chapterInView(viewed));
  const grid = $derived(gridOf(chapter.rules));
  const names = $derived(sideNames(chapter));
  const match = $derived.by(() => {
    if (!isMatch(chapter)) return undefined;
    const timeline = timelineOf(chapter, lineInView(chapter, viewed.view));
    return { chapter, timeline, instant: instantOf(timeline, viewed.view) };
  });
  const alone = $derived(match && sideAlone(chapter, { ...viewed.view, frame: match.instant }, seat));
  const written = $derived(
    match ? fieldInView(matchAt(match.timeline, match.instant).sides[seat].player) : field!
  );
  const pictured = $derived.by((): Pictured => {
    if (match) return matchPictured(match);
    const { chain, beneath, ghosts, end } = shown!;
    return soloPictured({ chain, beneath, ghosts, end, chapter, cursor: viewed.view });
  });
</script>

{#snippet copyable(text: string, name: string, label: string)}
  <div class="stack">
    <textarea class="mono" readonly rows="9" wrap="off" aria-label={name} value={text}></textarea>
    <CopyButton {text} {label} />
  </div>
{/snippet}

{#snippet sideChoice()}
  {#if match}
    <p>{t.oneSide}</p>
    <div class="segments" role="group" aria-label={t.side}>
      {#each SEATS as one (one)}
        <button aria-pressed={one === seat} onclick={() => (seat = one)}>
          <span class="one-line">{names[one]}</span>
        </button>
      {/each}
    </div>
  {/if}
{/snippet}

<Dialog title={words.share} {onclose}>
  <Tabs tabs={Object.keys(t.tabs) as Tab[]} name={(tab) => t.tabs[tab]} bind:selected>
    {#snippet panel(tab)}
      {#if tab === 'url'}
        <StudyUrl {page} {viewed} />
      {:else if tab === 'sites'}
        {@render sideChoice()}
        <OtherSites {viewed} {alone} />
      {:else if tab === 'text'}
        {@render sideChoice()}
        <p class="muted">{match ? t.sideOnly(names[seat]) : t.fieldOnly}</p>
        {#if grid !== STANDARD_GRID}<p class="note warn">{t.widthOnly}</p>{/if}
        <div class="even">
          {@render copyable(boardText(written, grid), t.boardText, t.copyText)}
          {@render copyable(emojiText(written, grid), t.emoji, t.copyEmoji)}
        </div>
      {:else}
        <FileExports {pictured} />
      {/if}
    {/snippet}
  </Tabs>
</Dialog>

<style>
  .segments button {
    min-width: 0;
  }
</style>
