<script lang="ts">
  import BranchIcon from '@lucide/svelte/icons/git-branch';
  import { branchesOf, deleteBranch, promoteBranch, type Branch } from '$lib/match/branches.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { seatOf } from '$lib/study/tree.ts';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import { offerUndo } from '$lib/ui/app/workspace.ts';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import { placementSign } from '$lib/ui/parts/play/wording.ts';
  import { t } from './text.ts';

  const { open, playback }: { open: OpenStudy; playback: MatchPlayback } = $props();
  const { chapter, branch: inView } = $derived(playback);
  const tree = $derived(chapter.tree);
  const branches = $derived(branchesOf(tree));
  const names = $derived(sideNames(chapter));

  function promote(branch: Branch): void {
    playback.pause();
    open.run(promoteBranch(branch));
  }

  function remove(branch: Branch): void {
    open.run(deleteBranch(branch));
    offerUndo(t.deleted);
  }
</script>

{#if branches.length}
  <h2 class="caption">{t.lines}</h2>
  <ul class="plain">
    <li>
      <button class="line quiet" aria-pressed={!inView} onclick={() => playback.backToMainLine()}>
        {inView ? t.toMainLine : t.mainLine}
      </button>
    </li>
    {#each branches as branch (branch.head.id)}
      {const { novelty, number, depth, head } = $derived(branch)}
      <li style:margin-left="{Math.min(depth, 4)}em">
        <button
          class="line quiet"
          aria-pressed={head === inView?.head}
          onclick={() => playback.enter(branch)}
        >
          <BranchIcon />
          <span class="one-line">{t.branch(names[seatOf(novelty)], number)}</span>
          {#if novelty.move.kind === 'pair'}<b>{placementSign(novelty.move.placement)}</b>{/if}
        </button>
        {#if head === inView?.head}
          <div class="row" onclickcapture={ignoreSecondClick}>
            <button onclick={() => promote(branch)}>{t.promote}</button>
            <button onclick={() => remove(branch)}>{t.deleteBranch}</button>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{t.noBranches}</p>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    margin-bottom: 2px;
  }
  .line {
    flex: 1 1 12em;
    justify-content: start;
  }
</style>
