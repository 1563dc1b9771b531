<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { RecentRecord } from '$lib/platform/storage/recent.ts';
  import { openRecent } from '$lib/ui/app/navigation.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { removeFromRecent, titleOf } from '$lib/ui/parts/library/commands.ts';
  import { dateAndTime, t } from '$lib/ui/parts/library/text.ts';
  import StudyCard from './StudyCard.svelte';
  import { summaryOfStored } from './summary.ts';

  interface Props {
    record: RecentRecord;
    /** The records of this study, newest first. */
    versions: RecentRecord[];
    onsave: () => void;
  }
  const { record, versions, onsave }: Props = $props();
  const stored = $derived(record.study);
  const summary = $derived(summaryOfStored(stored));
</script>

<StudyCard {summary} {stored} when={dateAndTime(record.updated)} onopen={() => openRecent(record)}>
  {#snippet labels()}
    {#if versions.length > 1}
      <span class="note warn">{t.version(versions.length - versions.indexOf(record), versions.length)}</span>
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
