<script lang="ts">
  import Table from '@lucide/svelte/icons/table-2';
  import Board from '$lib/board/Board.svelte';
  import Tray from '$lib/board/Tray.svelte';
  import { traySymbols } from '$lib/engine/ojama.ts';
  import Lazy from '../common/Lazy.svelte';
  import { narrow } from '../common/screen.ts';
  import type { ChainPlayer } from '$lib/state/chain-player.svelte.ts';
  import Formula from './Formula.svelte';
  import LinkTable from './LinkTable.svelte';
  import OjamaSum from './OjamaSum.svelte';
  import { paceText } from './terms.ts';
  import { t } from './text.ts';

  const { player }: { player: ChainPlayer } = $props();
  let showTables = $state(false);

  const { chain, link, step, last } = $derived(player);
  const sent = $derived(chain.links.slice(0, step).reduce((total, { ojama }) => total + ojama, 0));
</script>

<div class="setting">
  <h2>{link ? t.linkOf(step, last) : player.over ? t.over(last) : t.howScored}</h2>
  <button class="quiet muted" onclick={() => (showTables = true)}><Table />{t.tables}</button>
</div>
<div class="working stack">
  {#if link}
    <Formula {link} onlight={(cells) => (player.lit = cells)} />
    <OjamaSum {link} rate={chain.rate} />
    <p class="row sent"><Tray symbols={traySymbols(sent, 12)} />{t.tray(sent)}</p>
  {:else if player.over}
    <p><button onclick={() => player.go(0)}>{t.toStart}</button></p>
  {:else}
    <p class="general">
      <b>{t.base}</b> × (<b>{t.chainBonus}</b> + <b>{t.colourBonus}</b> + <b>{t.linkBonus}</b>)
    </p>
    <p class="muted">{last ? t.stepHint : t.nothingPops}</p>
    {#if last}<p><button class="primary" onclick={() => player.forward()}>{t.goToLink(1)}</button></p>{/if}
  {/if}
  {#if narrow.current && player.lit && link}
    <!-- On a phone the board has scrolled away by now. Below the formula, this covers no step button. -->
    <div class="peek card">
      <Board field={link.before} label={t.nthLink(step)} marks={{ lit: player.lit }} />
    </div>
  {/if}
</div>
{#if chain.allClear && step >= last}<p class="note good">
    {chain.allClearHeld ? t.allClearHeld : t.allClearPaid}
  </p>{/if}
{#if last}<LinkTable {chain} {step} onstep={(to) => player.go(to)} />{/if}
{#if last}<p class="muted pace" data-testid="pace">{paceText(chain)}</p>{/if}
{#if showTables}
  <Lazy
    load={() => import('./BonusTables.svelte')}
    props={{ link, rate: chain.rate, onclose: () => (showTables = false) }}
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
  .peek {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 3;
    width: 112px;
    padding: 4px;
    box-shadow: 0 4px 16px #0005;
    pointer-events: none;
  }
  .pace {
    text-align: right;
  }
  .general {
    font-size: 1.1rem;
  }
  .general b {
    white-space: nowrap;
  }
  .sent {
    justify-content: center;
  }
</style>
