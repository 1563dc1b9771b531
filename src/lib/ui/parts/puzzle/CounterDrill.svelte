<script lang="ts">
  import type { Snippet } from 'svelte';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { counterVerdict } from '$lib/training/puzzles/verdict.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { makeChapter, setupOf } from '$lib/study/study.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Brief from './Brief.svelte';
  import Challenge from './Challenge.svelte';
  import { drillText as t } from './drill-text.ts';
  import Interlude from './Interlude.svelte';
  import DrillSize from './DrillSize.svelte';
  import TrayBar from '../play/TrayBar.svelte';
  import SecondTapGuard from './SecondTapGuard.svelte';

  interface Props {
    back: { href: string; label: string };
    /** In place of another attack. */
    onward?: { label: string; run: () => void };
    children?: Snippet;
  }
  const { back, onward, children }: Props = $props();
  const tally = $state({ right: 0, all: 0 });
  let seed = $state(randomSeed());
  const maker = new Query(search, 'makeCounter', () => ({ size: settings.drillSize, seed }));
  const next = $derived(onward ?? { label: t.nextCounter, run: () => void seed++ });

  function onfirst(ok: boolean): void {
    tally.right += Number(ok);
    tally.all++;
  }
</script>

<SecondTapGuard />
{#each maker.answer ? [maker.answer] : [] as counter (counter)}
  {const chapter = $derived(makeChapter({ field: counter.field, queue: counter.queue }))}
  <Challenge
    title={t.counter}
    {chapter}
    {next}
    custom={{
      judge: (played) => counterVerdict(setupOf(chapter), counter.incoming, played),
      solution: counter.answer
    }}
    item={{ kind: 'drill', item: 'counter' }}
    {onfirst}
  >
    {#snippet heading(session)}
      <!-- A chain counts once it is over. -->
      {const turns = $derived(session.atRest ? session.turns : session.turns.slice(0, -1))}
      {const left = $derived(counter.incoming - (turns.at(-1)?.after.ojama ?? 0))}
      {const movesLeft = $derived(counter.queue.length - turns.length)}
      <Brief title={t.counter} {back}>
        {#snippet aside()}<div class="tray">
            <TrayBar count={Math.max(0, left)} final={left > 0 && movesLeft <= 1} />
          </div>{/snippet}
        <p>
          <b>
            {left <= 0
              ? t.answered(-left)
              : movesLeft
                ? t.incoming(left, movesLeft)
                : t.through(counter.incoming - left, counter.incoming)}
          </b>
          <span class="caption">{t.tally(tally.right, tally.all)}</span>
        </p>
      </Brief>
    {/snippet}
    <div class="card stack">
      <DrillSize onchange={() => seed++} /><button onclick={next.run}>{next.label}</button>
    </div>
    {@render children?.()}
  </Challenge>
{:else}
  <Interlude title={t.counter} {back}>
    <p>{t.counterHelp}</p>
    <SearchStatus search={maker} />
  </Interlude>
{/each}

<style>
  .tray {
    width: 11em;
  }
</style>
