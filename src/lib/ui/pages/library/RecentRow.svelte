<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { RecentRecord } from '$lib/platform/storage/recent.ts';
  import { openRecent } from '$lib/ui/app/opening.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { removeFromRecent, titleOf } from '$lib/ui/parts/library/commands.ts';
  import { dateAndTime, t } from '$lib/ui/parts/library/text.ts';
  import StudyCard from './StudyCard.svelte';
  import { differencesOfStored, summaryOfStored } from './summary.ts';

  interface Props {
    record: RecentRecord;
    /** The records of this study, newest first. */
    versions: RecentRecord[];
    onsave: () => void;
  }
  const { record, versions, onsave }: Props = $props();
  const stored = $derived(record.study);
  const summary = $derived(summaryOfStored(stored));
  const place = $derived(versions.indexOf(record));
  /** The version before this one, or for the first the one after it. */
  const neighbour = $derived(versions[place + 1] ?? versions[place - 1]);
  const when = $derived(dateAndTime(record.updated, neighbour ? 'medium' : 'short'));
</script>

<StudyCard {summary} {stored} {when} onopen={() => openRecent(record)}>
  {#snippet labels()}
    {#if neighbour}
      {const parts = $derived(
        differencesOfStored(stored, neighbour.study).map((part) => t.differences[part])
      )}
      <span class="note warn">{t.version(versions.length - place, versions.length, parts)}</span>
    {/if}
  {/snippet}
  {#snippet actions()}
    <IconButton icon={Save} label={t.saveTitle} class="quiet" onclick={onsave} />
    <IconButton
      icon={Trash}
      label={t.remove}
      class="quiet"
      onclick={() => removeFromRecent(record, titleOf(summary))}
    />
  {/snippet}
</StudyCard>

<style>
  span {
    padding: 2px 8px;
    font-size: 0.86rem;
    line-height: 1.2;
  }
</style>
