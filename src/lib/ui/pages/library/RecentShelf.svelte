<script lang="ts">
  import { retitled } from '$lib/platform/storage/library/database.ts';
  import type { Origin, RecentRecord } from '$lib/platform/storage/recent.ts';
  import { titleOf } from '$lib/study/study.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import VirtualList from '$lib/ui/kit/VirtualList.svelte';
  import { autosave } from '$lib/ui/app/workspace.ts';
  import { withStudy } from '$lib/ui/parts/library/commands.ts';
  import SaveDialog from '$lib/ui/parts/library/SaveDialog.svelte';
  import { t } from '$lib/ui/parts/library/text.ts';
  import RecentRow from './RecentRow.svelte';

  const { records }: { records: RecentRecord[] } = $props();
  let saving: { record: RecentRecord; study: ViewedStudy } | undefined = $state.raw();

  function onsaved(saved: Origin): void {
    if (!saving) return;
    const { record, study } = saving;
    // Another tab may have gone on from it meanwhile.
    if (records.some(({ revision }) => revision === record.revision))
      void autosave.setOriginOf(record, retitled(saved, titleOf(study.study)));
  }
</script>

<p class="muted">{t.about.recent}</p>
{#if records.length}
  <VirtualList items={records} rowHeight={120} label={t.shelves.recent}>
    {#snippet row(record)}
      <RecentRow
        {record}
        versions={records.filter(({ id }) => id === record.id)}
        onsave={() => withStudy(record, (study) => (saving = { record, study }))}
      />
    {/snippet}
  </VirtualList>
{:else}
  <p class="card empty">{t.none.recent}</p>
{/if}
{#if saving}
  <SaveDialog
    study={saving.study}
    origin={saving.record.origin}
    {onsaved}
    onclose={() => (saving = undefined)}
  />
{/if}
