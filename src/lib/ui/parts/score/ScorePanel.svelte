<script lang="ts">
  import Table from '@lucide/svelte/icons/table-2';
  import { allClearPoints } from '$lib/engine/scoring/scoring.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import LinkTable from './LinkTable.svelte';
  import { paceText } from './terms.ts';
  import { linkText } from './link-text.ts';
  import { t } from './text.ts';

  const { player }: { player: ChainPlayer } = $props();
  let showTables = $state(false);

  const { chain, link, step, last } = $derived(player);
</script>

<div class="setting">
  <h2>{link ? t.linkOf(step, last) : player.over ? linkText.over(last) : t.howScored}</h2>
  <button class="quiet muted" onclick={() => (showTables = true)}><Table />{t.tables}</button>
</div>
<div class="working stack">
  {#if last && !link}<p data-testid="pace">{words.links(last)}: {paceText(chain)}</p>{/if}
  {#if link}
    <Lazy load={() => import('./LinkWorking.svelte')} props={{ player }} />
  {:else if player.over}
    <p><button onclick={() => player.go(0)}>{t.toStart}</button></p>
  {:else}
    <p class="general">
      <b>{t.base}</b> × (<b>{t.chainBonus}</b> + <b>{t.colourBonus}</b> + <b>{t.linkBonus}</b>)
    </p>
    <p class="muted">{last ? t.stepHint : t.nothingPops(chain.rules.popSize)}</p>
  {/if}
</div>
{#if chain.allClear && step >= last && allClearPoints(chain.rules.scoring)}<p class="note good">
    {chain.allClearHeld ? t.allClearHeld : t.allClearPaid}
  </p>{/if}
{#if last}<LinkTable {chain} {step} onstep={(to) => player.go(to)} />{/if}
{#if showTables}
  <Lazy
    load={() => import('./BonusTables.svelte')}
    props={{ link, chain, onclose: () => (showTables = false) }}
  />
{/if}

<style>
  .working {
    position: relative;
    flex: none;
    justify-content: center;
    gap: 4px;
    min-height: 130px;
    text-align: center;
  }
  .general {
    font-size: 1.1rem;
  }
  .general b {
    white-space: nowrap;
  }
</style>
