<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { daysLeft, type Binned } from '$lib/platform/storage/library/bin.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import VirtualList from '$lib/ui/kit/VirtualList.svelte';
  import { emptyBin, takeBack, titleOf } from '$lib/ui/parts/library/commands.ts';
  import { dateAndTime, t } from '$lib/ui/parts/library/text.ts';
  import StudyCard from './StudyCard.svelte';
  import { summaryOfStored, withMainChain } from './summary.ts';

  const { items }: { items: Binned[] } = $props();
  /** What the bin held when the player was asked, so that nothing binned since goes with it. */
  let doomed: Binned[] = $state.raw([]);

  async function confirm(): Promise<void> {
    await emptyBin(doomed);
    doomed = [];
  }
</script>

<div class="row">
  <p class="muted grow">{t.about.bin}</p>
  {#if items.length}<button onclick={() => (doomed = items)}>{t.emptyBin}</button>{/if}
</div>
{#if items.length}
  <VirtualList {items} rowHeight={120} label={t.shelves.bin}>
    {#snippet row(item)}
      {const summary = $derived(
        item.cause === 'removed' ? summaryOfStored(item.record.study) : withMainChain(item.record)
      )}
      <StudyCard {summary} stored={item.record.study} when={dateAndTime(item.binned)}>
        {#snippet labels()}
          <span class="caption">{t.causes[item.cause]} · {t.daysLeft(daysLeft(item))}</span>
        {/snippet}
        {#snippet actions()}
          <button onclick={() => takeBack(item, titleOf(summary))}><Undo />{t.putBack}</button>
        {/snippet}
      </StudyCard>
    {/snippet}
  </VirtualList>
{:else}
  <p class="card empty">{t.none.bin}</p>
{/if}
{#if doomed.length}
  <Dialog title={t.emptyBin} onclose={() => (doomed = [])}>
    <p>{t.emptyWarning(doomed.length)}</p>
    <button class="primary" onclick={confirm}>{t.deleteForGood}</button>
  </Dialog>
{/if}
