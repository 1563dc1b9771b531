<script lang="ts">
  import Down from '@lucide/svelte/icons/arrow-down';
  import Up from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { Field } from '$lib/engine/field.ts';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import {
    deleteChapter,
    duplicateChapter,
    moveChapter,
    nameGuide
  } from '$lib/study/commands/guide-commands.ts';
  import { MAX_CHAPTERS, MAX_TITLE } from '$lib/study/study.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { offerUndo } from '$lib/ui/app/workspace.ts';
  import ChapterList from './ChapterList.svelte';
  import { chapterName, t } from './text.ts';

  interface Props {
    open: OpenStudy;
    /** The one on a solo board, which may be partway through a chain. */
    field?: Field;
    /** What is written in the chapter in view. */
    children: Snippet;
  }
  const { open, field, children }: Props = $props();
  const { chapters, chapterNumber: shown } = $derived(open);
  const several = $derived(chapters.length > 1);
  const full = $derived(chapters.length === MAX_CHAPTERS);
  let adding = $state(false);

  const moveBy = (places: number): void => open.runOnWhole(moveChapter(shown, shown + places));

  function duplicate(event: MouseEvent): void {
    ignoreSecondClick(event);
    open.runOnWhole(duplicateChapter);
  }

  function remove(event: MouseEvent): void {
    ignoreSecondClick(event);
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
    <IconButton icon={Copy} label={t.duplicate} disabled={full} onclick={duplicate} />
    <IconButton icon={Trash} label={t.delete} onclick={remove} />
  {:else}
    <small class="muted grow">{t.invitation}</small>
  {/if}
</div>
{#if full}<p class="note" role="status">{t.full(MAX_CHAPTERS)}</p>{/if}
<div class="columns">
  {#if several}<ChapterList {open} />{/if}
  <div class="stack">{@render children()}</div>
</div>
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
  /* Where there is room, the list stands beside the form, so that neither puts the other out of view. */
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 10px 12px;
  }
  .columns > :global(ol) {
    flex: 1 1 11rem;
  }
  .columns > .stack {
    flex: 2 1 18rem;
  }
  button {
    min-width: max-content;
  }
  small {
    padding-left: 6px;
  }
</style>
