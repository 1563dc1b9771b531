<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { connectDevices } from '$lib/platform/input/devices.ts';
  import { WatchRun } from '$lib/state/training/watch-run.svelte.ts';
  import { QUESTIONS } from '$lib/training/drills/watch/round.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import { backTo } from '../../paths.ts';
  import { t as trainText } from '../../text.ts';
  import { t } from './text.ts';
  import WatchBench from './WatchBench.svelte';

  interface Props {
    back?: { href: string; label: string };
    /** Takes the place of another round. */
    next?: { label: string; run: () => void };
    children?: Snippet;
  }
  const { back = backTo('drills'), next, children }: Props = $props();
  const run = new WatchRun(trainingServices);

  onMount(() => connectDevices([run.controller]));
</script>

<svelte:window onblur={() => run.pause()} />
{#if run.watch}
  <WatchBench
    {run}
    question={run.watch.question}
    {back}
    next={next ?? { label: t.again, run: () => run.again() }}
    {children}
  />
{:else}
  <Interlude title={trainText.drills.watch} {back}>
    <p>{t.intro(QUESTIONS)}</p>
    <SearchStatus search={run.maker} />
    {@render children?.()}
  </Interlude>
{/if}
