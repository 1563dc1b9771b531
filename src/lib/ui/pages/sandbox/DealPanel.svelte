<script lang="ts">
  import { EMPTY_FIELD, isEmptyField } from '$lib/engine/field.ts';
  import { MAX_OJAMA_AT_ONCE } from '$lib/engine/landing.ts';
  import { OPENINGS, seedWithOpening } from '$lib/engine/openings.ts';
  import { COLOUR_COUNTS, SEED_COUNT } from '$lib/engine/sequence.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import QueueEditor from '$lib/ui/parts/queue/QueueEditor.svelte';
  import type { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
  import { t } from './text.ts';

  const { sandbox }: { sandbox: Sandbox } = $props();
  const { session } = $derived(sandbox);
  const { setup } = $derived(session.open.replay);
  const { seed = 0, colours = 4 } = $derived(setup.deal ?? { seed: undefined, colours: undefined });
  let ojama = $state(6);
  let countRefused = $state(false);
</script>

<div class="two">
  <NumberField
    label={t.seed}
    value={seed}
    min={0}
    max={SEED_COUNT - 1}
    onCommit
    onchange={(typed) => sandbox.deal({ seed: typed })}
  />
  <Choice
    label={t.colours}
    value={colours}
    options={COLOUR_COUNTS}
    name={String}
    onchange={(count) => sandbox.deal({ seed, colours: count })}
  />
</div>
<h2 class="caption">{t.opening}</h2>
<div class="openings">
  {#each OPENINGS as opening (opening)}
    <button
      onclick={() =>
        sandbox.deal({ seed: seedWithOpening(opening, randomSeed(), colours, setup.field), colours })}
    >
      {opening}
    </button>
  {/each}
</div>
<div class="two">
  <NumberField
    label={t.ojamaCount}
    value={ojama}
    min={1}
    max={MAX_OJAMA_AT_ONCE}
    onchange={(count) => (ojama = count)}
    onjudged={(refused) => (countRefused = refused)}
  />
  <button disabled={session.choked || countRefused} onclick={() => sandbox.dropOjama(ojama)}>
    {t.dropOjama}
  </button>
</div>
<QueueEditor
  needsPair
  supply={setup}
  from={session.position.next}
  onchange={(supply) => sandbox.setSupply(supply)}
/>
{#if !isEmptyField(setup.field)}<button onclick={() => sandbox.deal({}, EMPTY_FIELD)}>
    {t.emptyField}
  </button>{/if}

<style>
  .two {
    display: grid;
    grid-template-columns: 4fr 3fr;
    align-items: start;
    gap: 16px;
  }
  .openings {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 5px;
  }
</style>
