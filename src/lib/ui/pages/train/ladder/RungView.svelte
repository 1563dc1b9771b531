<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { goto } from '$app/navigation';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import { KeptBuildSchema, type KeptBuild } from '$lib/state/training/ladder.svelte.ts';
  import {
    STAGES,
    TOP_RUNG,
    atStage,
    standingOn,
    type Rung,
    type Stage
  } from '$lib/training/ladder/ladder.ts';
  import { trainPath } from '../paths.ts';
  import RungBench from './RungBench.svelte';

  /** With no rung, this is the placement test. The props are read once: key this component on them. */
  const props: { rung?: Rung; seed?: number } = $props();
  const { rung = TOP_RUNG, seed } = untrack(() => ({ ...props }));
  const isTest = untrack(() => !props.rung);
  const name = isTest ? 'placement' : `rung-${rung.links}`;
  const record = $derived(standingOn(rung, progress.rungs[rung.links], progress.placed));
  const keep = (build: KeptBuild | null): void => void writeStored(name, build, 'sessionStorage');

  function fresh(seed: number = randomSeed()): KeptBuild {
    return {
      seed,
      stage: isTest ? 'alone' : STAGES[record.stage],
      moves: [],
      tookBack: false,
      seconds: 0,
      tally: 'open'
    };
  }

  function resumed(): KeptBuild | undefined {
    const stored = readStored(name, 'sessionStorage');
    if (!v.is(KeptBuildSchema, stored) || (seed !== undefined && seed !== stored.seed)) return;
    // An untouched deal is nothing to lose, and the stage may have moved on since.
    return stored.moves.length || stored.tally !== 'open' ? stored : fresh(stored.seed);
  }

  let kept = $state.raw(resumed() ?? fresh(seed));

  function deal(): void {
    if (seed === undefined) {
      kept = fresh();
      return;
    }
    // The address names the old pairs, which a reload would bring back.
    keep(fresh());
    void goto(trainPath(isTest ? { placement: '' } : { build: rung.links }), { replaceState: true });
  }

  function onstage(stage: Stage): void {
    progress.setRung(rung.links, atStage(record, STAGES.indexOf(stage)));
    deal();
  }
</script>

{#key kept}<RungBench {rung} {isTest} {kept} {record} {keep} {deal} {onstage} />{/key}
