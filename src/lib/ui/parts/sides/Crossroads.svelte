<script lang="ts">
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { gridOf } from '$lib/engine/grid.ts';
  import { SEATS } from '$lib/engine/seat.ts';
  import { isStandard } from '$lib/engine/size.ts';
  import { fieldsOf } from '$lib/match/positions.ts';
  import { lineInView, matchAt, timelineOf } from '$lib/match/timeline.ts';
  import type { StudyPage } from '$lib/platform/storage/recent.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { isGuide, isMatch, titleOf } from '$lib/study/study.ts';
  import { openIn, workIn } from '$lib/ui/app/navigation.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { blankStudy } from '$lib/ui/app/study-page.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import UndoRedo from '$lib/ui/app/UndoRedo.svelte';
  import ChapterSwitcher from '../chapters/ChapterSwitcher.svelte';
  import { giveOpponent, openSide } from '../chapters/sides.ts';
  import { t } from '../chapters/text.ts';
  import { sideNames } from '../match/wording.ts';
  import OffLine from '../rules/OffLine.svelte';

  const { open, page }: { open: OpenStudy; page: StudyPage } = $props();
  const { chapter, view } = $derived(open);
  const title = $derived(titleOf(open.study) || words.untitled);
  const fields = $derived(
    isMatch(chapter)
      ? fieldsOf(matchAt(timelineOf(chapter, lineInView(chapter, view)), view.frame ?? 0))
      : [open.position.field]
  );
</script>

<!-- What a page offers in place of a chapter that it cannot show. -->
<Page {title} hasHeading />
{#if page === 'match'}
  <div class="card ways"><Lazy load={() => import('./MatchWays.svelte')} props={{}} /></div>
{/if}
<div class="card stack">
  <h1 class="one-line">{title}</h1>
  {#if isGuide(open.study)}<ChapterSwitcher {open} />{/if}
  <div class="columns">
    <div class="fields">
      {#each fields as field, seat (seat)}<Thumbnail
          cells={field.join('')}
          grid={gridOf(chapter.rules)}
        />{/each}
    </div>
    <div class="stack">
      {#if !isStandard(chapter.rules)}
        <OffLine feature={page === 'match' ? 'match' : 'sandbox'} />
        <button class="primary" onclick={() => workIn('editor')}>{t.openIn.editor}</button>
      {:else if page === 'match'}
        <p>{t.isSolo}</p>
        <div class="even">
          <button onclick={() => workIn('editor')}>{t.openIn.editor}</button>
          <button onclick={() => workIn('sandbox')}>{t.openIn.sandbox}</button>
        </div>
        <button onclick={() => giveOpponent(open)}>{t.addOpponent}</button>
      {:else}
        <p>{t.isMatch}</p>
        <button class="primary" onclick={() => workIn('match')}>{t.openMatch}</button>
        <div class="even">
          {#each SEATS as seat (seat)}
            <button onclick={() => openSide(open, seat, page)}>{t.alone(sideNames(chapter)[seat])}</button>
          {/each}
        </div>
      {/if}
      <div class="row">
        <button class="grow" onclick={() => openIn(page, blankStudy(page))}>{words.newStudy}</button>
        <UndoRedo {open} />
      </div>
    </div>
  </div>
</div>

<style>
  .card {
    width: min(44rem, 100% - 16px);
    margin: min(6vh, 40px) auto 0;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 6px;
    min-height: calc(var(--control) + 26px);
  }
  .ways :global(button) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .ways + .card {
    margin-top: 8px;
  }
  h1 {
    font-size: 1.25rem;
  }
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px 20px;
  }
  .columns > .stack {
    flex: 1 1 17rem;
    min-width: 0;
  }
  .fields {
    display: flex;
    gap: 8px;
    height: min(40vh, 48vw, 280px);
  }
  .fields > :global(svg) {
    max-width: 80vw;
  }
  button {
    overflow-wrap: anywhere;
  }
  @media (max-height: 500px) {
    .card {
      margin-top: 8px;
    }
  }
</style>
