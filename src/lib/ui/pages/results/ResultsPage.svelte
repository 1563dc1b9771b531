<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { onMount, untrack } from 'svelte';
  import { storeStudy } from '$lib/formats/own/stored.ts';
  import { watchLibrary } from '$lib/platform/storage/store.ts';
  import { annotate } from '$lib/study/commands/line-commands.ts';
  import { describe } from '$lib/study/commands/chapter-commands.ts';
  import { isMatch, titleOf, type Study } from '$lib/study/study.ts';
  import { START_VIEW, type View } from '$lib/study/view.ts';
  import { firstView, handInOf, standingsOf } from '$lib/training/tasks/results.ts';
  import { marking } from '$lib/ui/app/marking.svelte.ts';
  import { openCopy, wantTab, workIn } from '$lib/ui/app/navigation.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { pageUrl } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { address, autosave, openStudy as open } from '$lib/ui/app/workspace.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import NoteField from '$lib/ui/parts/notes/NoteField.svelte';
  import HandOver from '$lib/ui/parts/results/HandOver.svelte';
  import { keptResults, type Kept } from '$lib/ui/parts/library/kept-results.ts';
  import Sheet from '$lib/ui/parts/results/Sheet.svelte';
  import Summary from '$lib/ui/parts/results/Summary.svelte';
  import { t as resultText } from '$lib/ui/parts/results/text.ts';
  import { pupilOf } from '$lib/ui/parts/results/wording.ts';
  import StudyActions from '$lib/ui/parts/share/StudyActions.svelte';
  import StudyDialogs, { type StudyDialog } from '$lib/ui/parts/share/StudyDialogs.svelte';
  import ResultTable from './ResultTable.svelte';
  import { t } from './text.ts';

  const help = $props.id();
  let dialog: StudyDialog | undefined = $state();
  let sending = $state(false);
  let fromTable = $state(false);
  let kept: Kept[] = $state.raw([]);
  /** A copy of the open result that differs from it, while the open one is as it came. */
  let twin: Kept | undefined = $state.raw();

  const tasks = $derived(standingsOf(open.study).length);
  const own: Kept = $derived({ study: open.study, handIn: handInOf(open.study), copy: () => open.copy });
  const results = $derived([
    twin ?? own,
    ...kept.filter(
      ({ study, handIn }) =>
        study.result?.guide === open.study.result?.guide &&
        handIn !== own.handIn &&
        standingsOf(study).length === tasks
    )
  ]);
  const showsTable = $derived(marking.table && results.length > 1);

  // The next result to be opened is shown by itself.
  onMount(() => address.on({ arrived: () => (marking.table = fromTable = false) }));

  const stored = (study: Study): string => storeStudy({ study, view: START_VIEW });

  /** A result is kept as soon as it is opened, once, so that it is in the table beside the next. */
  async function load(): Promise<void> {
    const opened = open.copy;
    const found = await keptResults();
    // Another study may have taken its place meanwhile.
    const isOpen = opened.identity === open.identity;
    const copy = isOpen ? open.copy : (autosave.find(opened.identity.id) ?? opened);
    if (!copy.study.result) return;
    const { revision, origin } = autosave.standingOf(copy.identity);
    const handIn = handInOf(copy.study);
    const same = found.find((other) => other.handIn === handIn);
    const isNew = !revision && !origin;
    if (isOpen) {
      kept = found;
      twin = isNew && same && stored(same.study) !== stored(copy.study) ? same : undefined;
    }
    if (!isNew || same) return;
    await autosave.keep(copy);
    if (copy.identity !== open.identity) await load();
  }

  $effect(() => {
    void open.identity;
    twin = undefined;
    untrack(load);
  });
  // Typing writes to Recent too, and needs no reading back.
  onMount(() => watchLibrary(() => (!document.hasFocus() || marking.table || twin) && load()));

  function openResult({ study, copy }: Kept, chapter?: number): void {
    const view = chapter === undefined ? firstView(study) : { ...START_VIEW, chapter };
    const wanted = copy();
    if (wanted.identity === open.identity) show(view);
    else openCopy('editor', { ...wanted, view });
    // The table is the way back, so the offer to undo would only cover the sheet.
    if (!notices.current?.problem) notices.close();
    marking.table = false;
    fromTable = chapter !== undefined;
  }

  function show({ chapter, ...cursor }: View): void {
    untrack(() => {
      open.goToChapter(chapter);
      open.show(cursor);
    });
  }

  function toEditor(): void {
    marking.inEditor = open.identity.id;
    if (isMatch(open.chapter)) workIn('match', 'notes');
    else wantTab('moves');
  }
</script>

<Page title="{pupilOf(open.study)} · {titleOf(open.study) || resultText.results}" hasHeading />
<StudyDialogs page="editor" viewed={open.viewed} bind:dialog />
<div class="stack page">
  <div class="row">
    {#if showsTable}
      <div class="grow title">
        <h1>{t.count(results.length)}</h1>
        <p class="muted one-line">{titleOf(open.study) || words.untitled}</p>
      </div>
    {:else}
      <Summary result={open.study} name={pupilOf(open.study)} />
    {/if}
    <StudyActions page="editor" onopen={(name) => (dialog = name)} />
    {#if results.length > 1}
      <div class="segments" role="group" aria-label={t.view}>
        <button aria-pressed={!showsTable} onclick={() => (marking.table = false)}>
          <span class="one-line">{pupilOf(open.study)}</span>
        </button>
        <button aria-pressed={Boolean(showsTable)} onclick={() => (marking.table = true)}>
          {t.table(results.length)}
        </button>
      </div>
    {/if}
    {#if !showsTable}<button class="primary" onclick={() => (sending = true)}>
        <Send />{t.sendBack}
      </button>{/if}
  </div>
  {#if showsTable}
    <ResultTable {results} onopen={openResult} />
  {:else if tasks}
    {#if twin}
      <p class="note setting">{t.hasTwin}<button onclick={() => openResult(twin!)}>{t.openTwin}</button></p>
    {/if}
    {#key open.identity}
      <Sheet viewed={open.viewed} onshow={show} chosen={fromTable}>
        {#snippet notes({ played, at, onpoint })}
          <NoteField
            label={played[at] ? t.noteOn(at + 1) : t.chapterNote}
            text={(played[at]?.node ?? open.chapter).note}
            {help}
            oninput={(note) =>
              open.run(played[at] ? annotate(note) : describe({ note }), `note ${open.node}`)}
            {onpoint}
          />
          <button onclick={toEditor}>{t.inEditor}</button>
          <small class="muted" id={help}>{t.editorHint}</small>
        {/snippet}
      </Sheet>
    {/key}
    {#if results.length < 2}<small class="muted">{t.more}</small>{/if}
  {:else}
    <p class="note setting">{resultText.noTasks}<button onclick={toEditor}>{t.inEditor}</button></p>
  {/if}
</div>
{#if sending}
  <Dialog title={t.sendBack} onclose={() => (sending = false)}>
    <p>{t.sendHint(open.study.result?.name ?? '')}</p>
    <HandOver result={open.study} base={pageUrl('view')} />
  </Dialog>
{/if}

<style>
  .page {
    max-width: 80rem;
    margin: auto;
    padding: 10px;
  }
  .page :global(.commands) {
    display: flex;
  }
  .page :global(.commands button) {
    padding: 0 8px;
  }
  /* Send back takes the place of Share. */
  .page :global(.commands .accent) {
    display: none;
  }
  .title {
    flex-basis: 16rem;
  }
  .primary {
    margin-left: auto;
  }
  @media (max-width: 599px) {
    .segments {
      flex: 1 0 100%;
      order: 1;
    }
  }
  .segments span {
    max-width: 7rem;
  }
</style>
