<script lang="ts">
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { RungBuild } from '$lib/state/training/rung-build.svelte.ts';
  import { STAGES, TOP_RUNG, offersHelp, type Stage } from '$lib/training/ladder/ladder.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { focus } from '$lib/ui/kit/focus.ts';
  import Result from '$lib/ui/parts/play/Result.svelte';
  import { t as playText } from '$lib/ui/parts/play/text.ts';
  import ContinueLink from '../course/ContinueLink.svelte';
  import { courseText } from '../course/course-text.ts';
  import { harmText, ladderText } from './ladder-text.ts';
  import StageTrack from './StageTrack.svelte';

  const { build, deal }: { build: RungBuild; deal: (stage?: Stage) => void } = $props();
  const { ending, postMortem, isTest, stage, standing, counted } = $derived(build);
  const links = $derived(build.session.position.bestChain);
  const good = $derived(build.outcome === 'solved');
  const passes = $derived(good && counted && !isTest && stage === 'alone' && standing.passed);
  const title = $derived(
    good || !ending || ending === 'won' ? ladderText.won(links) : ladderText.endings[ending](links)
  );

  const winText = $derived.by(() => {
    if (!counted) return ladderText.uncounted;
    const next = STAGES[standing.stage];
    return next === stage || next === 'plan' ? ladderText.oneMore : ladderText.movedOn[next];
  });
  const testText = $derived.by(() => {
    if (!counted) return ladderText.testUncounted;
    const best = Math.min(progress.placed ?? 0, TOP_RUNG.links);
    if (best > Math.max(links, 1)) return ladderText.placedEarlier(best);
    return links > 1 ? ladderText.placed(Math.min(links, TOP_RUNG.links)) : ladderText.notPlaced;
  });
</script>

<Result {title} won={good} grand={passes}>
  {#if isTest}
    <span>{testText}</span>
    <ContinueLink />
    <button onclick={() => deal()}>{ladderText.testAgain}</button>
  {:else if passes}
    <StageTrack done={STAGES.length} />
    <span>{ladderText.passed}</span>
    <ContinueLink left={build.rung} />
    <button onclick={() => deal()}>{playText.actions.deal}</button>
  {:else if good}
    <StageTrack done={standing.stage} />
    <span>{winText}</span>
    <button class="primary" onclick={() => deal()} {@attach focus}>{playText.actions.deal}</button>
  {:else}
    {const turn = $derived(postMortem.answer)}
    <SearchStatus search={postMortem} />
    {#if turn}
      <span>{ladderText.wentWrong(turn.move + 1)} {harmText(turn.harm)}</span>
      <button class="primary" onclick={() => build.revisit(turn)} {@attach focus}>
        {ladderText.againFrom(turn.move + 1)}
      </button>
    {:else if !postMortem.waiting && !postMortem.error}
      <span>{ladderText.unlucky}</span>
    {/if}
    {#if offersHelp(standing)}
      {const easier = $derived(STAGES[standing.stage - 1])}
      <button class="accent" onclick={() => deal(easier)}>
        {ladderText.moreHelp(courseText.stages[easier])}
      </button>
    {/if}
    <button onclick={() => deal()}>{playText.actions.deal}</button>
  {/if}
</Result>
