<script lang="ts">
  import Table from '@lucide/svelte/icons/table-2';
  import { allClearPoints } from '$lib/engine/scoring/scoring.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { words } from '$lib/ui/app/text.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import LinkTable from './LinkTable.svelte';
  import { paceText } from './terms.ts';
  import { linkText } from './link-text.ts';
  import { t } from './text.ts';

  /** `showsPace` adds the chain's time and rate, for which a phone's headline has no room. */
  const { player, showsPace = narrow.current }: { player: ChainPlayer; showsPace?: boolean } = $props();
  let showTables = $state(false);

  const { chain, link, step, last } = $derived(player);
</script>

<div class="sums">
  <div class="setting">
    <h2>{link ? t.linkOf(step, last) : player.over ? linkText.over(last) : t.howScored}</h2>
    <button class="quiet muted" onclick={() => (showTables = true)}><Table />{t.tables}</button>
  </div>
  <div class="working stack">
    {#if showsPace && last && !link}<p>{words.links(last)}: {paceText(chain)}</p>{/if}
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
</div>
{#if last}<LinkTable {chain} {step} onstep={(to) => player.go(to)} />{/if}
{#if chain.allClear && step >= last && allClearPoints(chain.rules.scoring)}<p class="note good">
    {chain.allClearHeld ? t.allClearHeld : t.allClearPaid}
  </p>{/if}
{#if showTables}
  <Lazy
    load={() => import('./BonusTables.svelte')}
    props={{ link, chain, onclose: () => (showTables = false) }}
  />
{/if}

<style>
  .sums {
    flex: none;
    margin-block: -4px;
  }
  .setting {
    --control: 28px;
  }
  /* As tall before the first link as at any other, so that the table stays where it is. */
  .working {
    position: relative;
    justify-content: center;
    gap: 3px;
    min-height: 5.5rem;
    text-align: center;
  }
  .general {
    font-size: 1.1rem;
  }
  .general b {
    white-space: nowrap;
  }
  @media (max-width: 899px) {
    .working {
      min-height: 12rem;
    }
  }
  /* A phone on its side has room for the table alone, and shows a link's formula by the controls. */
  @media (max-height: 500px) {
    :global([role='tabpanel']) > .sums {
      order: 1;
    }
    .working {
      min-height: 0;
    }
  }
</style>
