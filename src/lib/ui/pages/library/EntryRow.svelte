<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { language } from '$lib/platform/language/i18n.ts';
  import type { Entry } from '$lib/platform/storage/library/entry.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { duplicate, open, remove } from '$lib/ui/parts/library/commands.ts';
  import { t } from '$lib/ui/parts/library/text.ts';
  import StudyCard from './StudyCard.svelte';
  import { withMainChain } from './summary.ts';

  const { entry, onrename, ontag }: { entry: Entry; onrename: () => void; ontag: (tag: string) => void } =
    $props();
  const when = $derived(new Date(entry.updated).toLocaleDateString(language(), { dateStyle: 'medium' }));
</script>

<StudyCard summary={withMainChain(entry)} stored={entry.study} {when} onopen={() => open(entry)}>
  {#snippet labels()}
    {#each entry.tags as tag, order (order)}<button onclick={() => ontag(tag)}>{tag}</button>{/each}
  {/snippet}
  {#snippet actions()}
    <IconButton icon={Pencil} label={t.rename} class="quiet" onclick={onrename} />
    <IconButton icon={Copy} label={t.duplicate} class="quiet" onclick={() => duplicate(entry)} />
    <IconButton icon={Trash} label={t.delete} class="quiet" onclick={() => remove(entry)} />
  {/snippet}
</StudyCard>

<style>
  button {
    flex: none;
    min-height: 28px;
    border: 0;
    border-radius: 14px;
    background: var(--accent-soft);
  }
</style>
