<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import { isPair, type Deal, type Pair } from '$lib/engine/pair.ts';
  import { COLOUR_COUNTS } from '$lib/engine/sequence.ts';
  import { formatQueue, parseQueue } from '$lib/formats/queue-text.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { makeChapter } from '$lib/study/study.ts';
  import { newStudy } from '$lib/study/view.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { t } from './seed-text.ts';

  const { written }: { written: readonly Pair[] } = $props();
  const given = $derived(formatQueue(written));
  let text = $derived(given);
  let colours: Deal['colours'] = $derived(new Set(given.replaceAll(' ', '')).size > 4 ? 5 : 4);

  const parsed = $derived(parseQueue(text, { beingTyped: true }));
  const pairs = $derived(parsed.ok ? parsed.value.filter(isPair) : []);
  const found = new Query(search, 'findSeeds', () => (pairs.length ? { pairs, colours } : undefined));

  /** Seeds are offered only where they are all that fit, or all that fit in these colours. */
  const offered = $derived.by(() => {
    const { seeds = [], count = 0, exactCount = 0 } = found.answer ?? {};
    if (count === seeds.length) return seeds;
    return exactCount <= seeds.length ? seeds.slice(0, exactCount) : [];
  });

  const play = (seed: number): void =>
    openIn('sandbox', newStudy([makeChapter({ deal: { seed, colours } })]));
</script>

<div class="stack">
  <label class="stack">
    <span class="muted">{t.firstPairs}</span>
    <input placeholder="RG BB YR" spellcheck="false" autocapitalize="characters" bind:value={text} />
  </label>
  <Choice
    label={t.colours}
    value={colours}
    options={COLOUR_COUNTS}
    name={String}
    onchange={(count) => (colours = count)}
  />
  <SearchStatus search={found} />
  <p class={{ 'note warn': !parsed.ok }} role="status">
    {#if !parsed.ok}
      {problemText(parsed.error)}
    {:else if found.answer}
      {const { count, exactCount } = $derived(found.answer)}
      {count ? t.fit(count, exactCount) : t.none}
      {count > 1 ? t.addMore : ''}
    {/if}
  </p>
  {#each offered as { seed, exact } (seed)}
    <button onclick={() => play(seed)}><Gamepad />{t.play(seed, exact)}</button>
  {/each}
</div>
