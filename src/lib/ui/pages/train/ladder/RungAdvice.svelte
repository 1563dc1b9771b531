<script lang="ts">
  import { SPAWN } from '$lib/engine/movement.ts';
  import { samePlacement } from '$lib/engine/pair.ts';
  import { isSameDrop } from '$lib/search/coach/placements.ts';
  import type { RungBuild } from '$lib/state/training/rung-build.svelte.ts';
  import { reasonText } from '$lib/ui/parts/coach/reason-text.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { placementName } from '$lib/ui/parts/play/wording.ts';
  import { harmText, ladderText } from './ladder-text.ts';

  const { build }: { build: RungBuild } = $props();
  const { revisited, harmAhead, harmDone, session, error, stage } = $derived(build);
  const help = $derived(session.atRest ? build.help.answer : undefined);
  const linedUp = $derived(help && session.pair && isSameDrop(session.pair, session.pose, help.placement));
  // Until the new pair is moved, the move before it matters more.
  const warnsAhead = $derived(harmAhead && !(harmDone && samePlacement(session.pose, SPAWN)));
</script>

<div>
  {#if error}
    <SearchStatus search={{ error, waiting: false, progress: 0 }} />
  {:else if build.isTest}
    {ladderText.testIntro}
  {:else if revisited}
    <p class="warning"><b>{ladderText.move(revisited.move + 1)}</b> {harmText(revisited.harm)}</p>
    <p><b>{ladderText.better}</b> {reasonText(revisited.better.reason)}</p>
  {:else if !build.moves.length}
    {ladderText.intro[stage]}
  {:else if help}
    <p data-testid="reason">{reasonText(help.reason)}</p>
  {:else if warnsAhead}
    <p class="warning"><b>{ladderText.ahead}</b> {harmText(harmAhead)}</p>
  {:else if harmDone}
    <p class="warning"><b>{ladderText.done}</b> {harmText(harmDone)}</p>
  {:else if stage !== 'plan' || build.ending}
    {ladderText.task(build.rung.links)}
  {/if}
  {#if linedUp && !revisited}<p class="ready">
      <b>{ladderText.linedUp}</b>
    </p>{:else if help?.plan.length && !revisited}<p class="muted">{ladderText.ghosts}</p>{/if}
  {#if help}<span class="unseen" data-testid="advised">{placementName(help.placement)}</span>{/if}
</div>

<style>
  /* The board is sized by what is left, and must not jump from move to move. */
  div {
    position: relative;
    min-height: 3lh;
  }
  .ready {
    color: var(--good);
  }
  .warning {
    color: var(--warn);
  }
</style>
