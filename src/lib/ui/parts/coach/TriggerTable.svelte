<script lang="ts">
  import Puyo from '$lib/board/Puyo.svelte';
  import { resolveChain } from '$lib/engine/chain.ts';
  import { COLOURS, type Field } from '$lib/engine/field.ts';
  import { settle } from '$lib/engine/gravity.ts';
  import type { Rules } from '$lib/engine/rules.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { withTrigger } from '$lib/reading/main-chain.ts';
  import type { Sight } from '$lib/search/coach/sight.ts';
  import type { TriggerMap } from '$lib/search/coach/trigger-map.ts';
  import { words } from '$lib/ui/app/text.ts';
  import TriggerGrid from '../figures/TriggerGrid.svelte';
  import ChainPreview from '../score/ChainPreview.svelte';
  import { t } from './text.ts';

  const { sight, map, rules }: { sight: Sight; map?: TriggerMap; rules: Rules } = $props();
  const { field } = $derived(sight);
  let preview: { title: string; field: Field; glow: number[] } | undefined = $state.raw();
</script>

<h2>{t.map}</h2>
{#if map?.triggers.length === 0}
  <p class="muted">{map.pops ? t.popsAlready : t.noTriggers}</p>
{:else}
  <p class="muted">{t.mapHelp} {sight.pairs.length ? t.mapHelpPairs : t.needsPairs}</p>
  <TriggerGrid
    corner={t.column}
    colours={COLOURS.filter((colour) => field.includes(colour))}
    find={(colour, column) =>
      map?.triggers.find((other) => other.column === column && other.colour === colour)}
    --row-height="46px"
  >
    {#snippet cell(trigger)}
      {const { column, colour, count, links, moves } = $derived(trigger)}
      {const { field: fired, added } = $derived(withTrigger(settle(field).field, trigger))}
      {const { ojama } = $derived(resolveChain(fired, rules))}
      {const title = $derived(t.trigger(column, count, words.cells[colour], links, ojama))}
      {const label = $derived(moves ? `${title}. ${t.firesIn(moves)}` : title)}
      <button
        class={{ primary: moves && links > 1, single: links === 1, now: moves }}
        aria-label={label}
        title={label}
        onclick={() => (preview = { title, field: fired, glow: added.map(({ index }) => index) })}
      >
        <span><b>{links}</b> <small>+{count}</small></span>
        <small><Puyo cell="O" size="10px" /> {figure(ojama)}</small>
      </button>
    {/snippet}
  </TriggerGrid>
{/if}
{#if preview}<ChainPreview {...preview} {rules} onclose={() => (preview = undefined)} />{/if}

<style>
  button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    min-width: 0;
    height: 42px;
    padding: 0;
    line-height: 1.1;
    white-space: nowrap;
  }
  b {
    font-size: 1.1rem;
  }
  .single {
    background: none;
    color: var(--muted);
  }
  .single.now {
    background: var(--accent-soft);
  }
</style>
