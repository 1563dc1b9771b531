<script lang="ts">
  import { untrack } from 'svelte';
  import { recent } from '$lib/platform/storage/recent.ts';
  import type { OpenStudy, WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
  import { addChapters, hasRoomFor } from '$lib/study/commands/guide-commands.ts';
  import { isGuide, titleOf } from '$lib/study/study.ts';
  import { START_VIEW } from '$lib/study/view.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { address, autosave, offerUndo } from '$lib/ui/app/workspace.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { t as chapterText } from '$lib/ui/parts/chapters/text.ts';
  import { t } from './text.ts';

  /** Each is decoded to be listed. */
  const MOST_LISTED = 30;

  const { open, onclose }: { open: OpenStudy; onclose: () => void } = $props();

  /** Guides come first, and among them the latest. */
  async function listOthers(): Promise<WorkingCopy[]> {
    await autosave.flush();
    const { records, error } = await recent.list();
    if (error) throw error;
    return records
      .filter(({ id }) => id !== open.identity.id)
      .slice(0, MOST_LISTED)
      .flatMap((record) => autosave.copyOf(record) ?? [])
      .filter(({ study }) => hasRoomFor(study, 1) && !study.result)
      .sort((a, b) => Number(isGuide(b.study)) - Number(isGuide(a.study)));
  }
  const listing = untrack(listOthers);

  function addTo(guide: WorkingCopy): void {
    const { chapter } = open;
    // The present history entry stays with the present study.
    address.write();
    open.open({ ...guide, view: { ...START_VIEW, chapter: guide.study.chapters.length - 1 } });
    open.runOnWhole(addChapters([chapter]));
    offerUndo(chapterText.added(open.chapterNumber + 1));
    onclose();
  }
</script>

<Dialog title={t.addToGuide} {onclose}>
  {#await listing then guides}
    <p class="muted">{guides.length ? t.pickGuide : t.noGuides}</p>
    {#each guides as guide (guide)}
      <button onclick={() => addTo(guide)}>
        <span class="grow one-line">{titleOf(guide.study) || words.untitled}</span>
        <small>{chapterText.count(guide.study.chapters.length)}</small>
      </button>
    {/each}
  {:catch}
    <p class="note warn" role="alert">{chapterText.cannotRead}</p>
  {/await}
</Dialog>

<style>
  button {
    text-align: left;
  }
</style>
