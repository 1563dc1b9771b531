<script lang="ts">
  import Down from '@lucide/svelte/icons/arrow-down';
  import Up from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Field } from '$lib/engine/field.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { deleteChapter, duplicateChapter, moveChapter, nameGuide } from '$lib/study/study-commands.ts';
  import { MAX_CHAPTERS, MAX_TITLE } from '$lib/study/study.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { offerUndo } from '$lib/ui/app/workspace.ts';
  import { chapterName, t } from './text.ts';

  /** `field` is the one on a solo board, which may be partway through a chain. */
  const { open, field }: { open: OpenStudy; field?: Field } = $props();
  const { chapters, chapterNumber: shown } = $derived(open);
  const several = $derived(chapters.length > 1);
  const full = $derived(chapters.length === MAX_CHAPTERS);
  let adding = $state(false);

  const moveBy = (places: number): void => open.runOnWhole(moveChapter(shown, shown + places));

  function remove({ detail }: MouseEvent): void {
    // The second half of a double click would take the next chapter too.
    if (detail > 1) return;
    const name = chapterName(open.chapter, shown);
    open.runOnWhole(deleteChapter(shown));
    offerUndo(t.deleted(name));
  }
</script>

{#if several || open.study.title}
  <input
    aria-label={t.guideTitle}
    placeholder={t.guideTitle}
    value={open.study.title}
    maxlength={MAX_TITLE}
    oninput={(event) => open.runOnWhole(nameGuide(event.currentTarget.value), 'name')}
  />
{/if}
<div class="row actions">
  <button class={{ grow: several }} disabled={full} onclick={() => (adding = true)}><Plus />{t.add}</button>
  {#if several}
    <IconButton icon={Up} label={t.earlier} disabled={!shown} onclick={() => moveBy(-1)} />
    <IconButton
      icon={Down}
      label={t.later}
      disabled={shown === chapters.length - 1}
      onclick={() => moveBy(1)}
    />
    <IconButton
      icon={Copy}
      label={t.duplicate}
      disabled={full}
      onclick={() => open.runOnWhole(duplicateChapter)}
    />
    <IconButton icon={Trash} label={t.delete} onclick={remove} />
  {:else}
    <small class="muted grow">{t.invitation}</small>
  {/if}
</div>
{#if full}<p class="note" role="status">{t.full(MAX_CHAPTERS)}</p>{/if}
{#if adding}
  <Lazy load={() => import('./AddChapter.svelte')} props={{ open, field, onclose: () => (adding = false) }} />
{/if}

<style>
  input {
    flex: none;
    font-weight: 800;
  }
  .actions {
    gap: 4px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }
  button {
    min-width: max-content;
  }
  small {
    padding-left: 6px;
  }
</style>
