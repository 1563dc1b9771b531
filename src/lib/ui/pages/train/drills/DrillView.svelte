<script lang="ts">
  import type { Snippet } from 'svelte';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { LOOK_SECONDS } from '$lib/platform/storage/settings-schema.ts';
  import { isReading, type DrillKind } from '$lib/training/drills/drill-kinds.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { Query } from '$lib/state/query.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import DrillRound from './DrillRound.svelte';
  import DrillSize from '$lib/ui/parts/puzzle/DrillSize.svelte';
  import { backTo } from '../paths.ts';
  import { t } from '../text.ts';

  interface Props {
    kind: DrillKind;
    /** Makes it a short drill, after which this is called. */
    ondone?: () => void;
    children?: Snippet;
  }
  const { kind, ondone, children }: Props = $props();
  const SHORT_DRILL = 3;
  let seed: number | undefined = $state();
  const tally = $state({ right: 0, all: 0 });
  const maker = new Query(search, 'makeDrill', () =>
    seed === undefined ? undefined : { kind, size: settings.drillSize, seed }
  );
  const deal = (): void => void (seed = (seed ?? randomSeed() * 1000) + 1);
  const onnext = (): void => (ondone && tally.all >= SHORT_DRILL ? ondone() : deal());

  // The last round stays up for the few milliseconds that the next one takes.
  let drill: typeof maker.answer = $state.raw();
  $effect(() => {
    if (maker.answer) drill = maker.answer;
  });

  function onresult(ok: boolean, seconds: number): void {
    tally.right += Number(ok);
    tally.all++;
    progress.record({ kind: 'drill', item: kind, ok, seconds });
  }
</script>

{#snippet options()}
  <DrillSize onchange={() => seed !== undefined && deal()} />
  {#if isReading(kind)}
    <Choice
      label={t.lookFor}
      value={settings.lookSeconds}
      options={LOOK_SECONDS}
      name={t.seconds}
      onchange={(lookSeconds) => changeSettings({ lookSeconds })}
    />
  {/if}
  {@render children?.()}
{/snippet}

{#if drill}
  {#key drill}<DrillRound
      {kind}
      {drill}
      tally={tally.all ? drillText.tally(tally.right, tally.all) : ''}
      {options}
      {onresult}
      {onnext}
    />{/key}
{:else}
  <Interlude title={t.drills[kind]} back={backTo('drills')}>
    <p>{t.drillHelp[kind]}</p>
    {@render options()}
    <SearchStatus search={maker} />
    <button class="primary" onclick={onnext}>{t.start}</button>
  </Interlude>
{/if}
