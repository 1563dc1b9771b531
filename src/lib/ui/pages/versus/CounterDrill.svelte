<script lang="ts">
  import type { Turn } from '$lib/engine/play.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { settings } from '$lib/platform/settings.svelte.ts';
  import { makeStudy } from '$lib/study/study.ts';
  import { counterVerdict } from '$lib/training/verdict.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { pagePath } from '$lib/ui/parts/common/routes.ts';
  import { search } from '$lib/ui/parts/common/searching.ts';
  import SearchStatus from '$lib/ui/parts/common/SearchStatus.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import DrillSize from '$lib/ui/parts/puzzle/DrillSize.svelte';
  import { t } from './text.ts';
  import TrayBar from './TrayBar.svelte';

  let seed = $state(randomSeed());
  const maker = new Query(search, 'makeCounter', () => ({ size: settings.drillSize, seed }));
  const back = $derived({ href: pagePath('versus'), label: t.back });
  const next = $derived({ label: t.nextCounter, run: () => void seed++ });
  let turns: readonly Turn[] = $state.raw([]);
</script>

{#each maker.answer ? [maker.answer] : [] as counter (counter)}
  {const study = $derived(makeStudy({ field: counter.field, queue: counter.queue }))}
  {const left = $derived(counter.incoming - (turns.at(-1)?.after.ojama ?? 0))}
  {const movesLeft = $derived(study.queue.length - turns.length)}
  <Challenge
    title={drillText.counter}
    {study}
    {next}
    own={{
      judge: (played) => counterVerdict(study, counter.incoming, played),
      solution: () => counter.answer
    }}
    onturns={(played) => (turns = played)}
    onresult={(result) => progress.record({ kind: 'drill', item: 'counter', ...result })}
  >
    {#snippet heading()}
      <Brief title={drillText.counter} {back}>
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
        </p>
      </Brief>
    {/snippet}
    <div class="card stack"><DrillSize /><button onclick={next.run}>{next.label}</button></div>
  </Challenge>
{:else}
  <Interlude title={drillText.counter} {back}>
    <p>{drillText.counterHelp}</p>
    <SearchStatus search={maker} />
  </Interlude>
{/each}

<style>
  .tray {
    width: 11em;
  }
</style>
