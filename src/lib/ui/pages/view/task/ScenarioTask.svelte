<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import { mainChain } from '$lib/reading/main-chain.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { scenarioHomework } from '$lib/state/viewer/scenario-homework.ts';
  import type { Scenario } from '$lib/training/scenarios/scenario.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import type { Target } from '$lib/ui/parts/notes/references.ts';
  import { spotOf } from '$lib/ui/parts/notes/spot.ts';
  import { howToPlay } from '$lib/ui/parts/puzzle/how-to-play.ts';
  import ScenarioBench from '$lib/ui/parts/scenario/ScenarioBench.svelte';
  import { t as scenarioText } from '$lib/ui/parts/scenario/text.ts';
  import { t as viewText } from '../text.ts';
  import Afterwards from './Afterwards.svelte';
  import NotKept from './NotKept.svelte';
  import { keeperFor, services } from './services.svelte.ts';

  /** It plays the chapter that is in view as it is made: key it on that. */
  const { reader, hash }: { reader: Reader; hash: string } = $props();
  const { scenario, keeper, beyond } = untrack(() => ({
    scenario: reader.chapter as Scenario,
    keeper: keeperFor(reader),
    beyond: reader.beyond
  }));
  const run = scenarioHomework(scenario, keeper, services);
  let lit: readonly number[] | undefined = $state.raw();

  function onpoint(target?: Target): void {
    lit = spotOf(target, mainChain(run.player.position.field, scenario.rules).chain, 0)?.cells;
  }

  onMount(() => connectDevices([run.controller]));
</script>

<svelte:window onkeydown={(event) => runHotkey(event, { ArrowUp: () => run.controller.tap('turnRight') })} />
<div class="scenario">
  <ScenarioBench
    {run}
    {lit}
    title={scenario.title || viewText.chapter(reader.number + 1)}
    next={beyond && { label: viewText.ahead[beyond], run: () => reader.skip() }}
    withoutRealTime
  >
    {#snippet note()}
      {#if scenario.note}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keys must be able to scroll it.) -->
        <div class="scrolls" tabindex="0" role="group"><Note text={scenario.note} {onpoint} /></div>
      {/if}
    {/snippet}
    <NotKept />
    {#if keeper.isDone}<div class="row"><Afterwards {reader} {hash} /></div>{/if}
    <p class="muted">{howToPlay()}</p>
    <p class="muted">{scenarioText.noClock}</p>
  </ScenarioBench>
</div>

<style>
  .scenario {
    grid-area: board;
  }
  .scrolls {
    max-height: max(3.2em, 100dvh - 590px);
    font-size: 1rem;
  }
</style>
