<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import { onMount } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { STANDARD_GRID } from '$lib/engine/grid.ts';
  import type { Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import { loadPin, savePin } from '$lib/platform/storage/editor-memory.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import type { Coach } from '$lib/state/play/coach.svelte.ts';
  import { Editor } from '$lib/state/study/editor.svelte.ts';
  import { changeSetup } from '$lib/study/commands/chapter-commands.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import { takeWantedTab, workIn } from '$lib/ui/app/navigation.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import type { KeyHelp } from '$lib/ui/app/page-info.svelte.ts';
  import { isSideways, narrow, stacked } from '$lib/ui/kit/screen.ts';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import Workbench from '$lib/ui/app/Workbench.svelte';
  import { openStudy as open } from '$lib/ui/app/workspace.ts';
  import StandardOnly from '$lib/ui/parts/rules/StandardOnly.svelte';
  import FormulaLine from '$lib/ui/parts/score/FormulaLine.svelte';
  import Transport from '$lib/ui/parts/score/Transport.svelte';
  import StudyActions from '$lib/ui/parts/share/StudyActions.svelte';
  import StudyDialogs, { type StudyDialog } from '$lib/ui/parts/share/StudyDialogs.svelte';
  import StudyHeading from '$lib/ui/parts/share/StudyHeading.svelte';
  import { BRUSHES } from '$lib/ui/parts/painting/brushes.ts';
  import type { Zoomer } from '$lib/ui/parts/painting/zoomer.svelte.ts';
  import ChainPanel, { type Lens } from './ChainPanel.svelte';
  import ChainSummary from './ChainSummary.svelte';
  import ChainTags from './ChainTags.svelte';
  import EditorRail from './EditorRail.svelte';
  import { overlayMarks, type Overlay } from './overlay.ts';
  import EditorBoard from './painting/EditorBoard.svelte';
  import { t } from './text.ts';

  type Tab = keyof typeof t.tabs;

  const editor = new Editor(open, settings);
  editor.ownForms = ownForms;
  let savedPin = (editor.pinned = loadPin());
  $effect(() => {
    if (editor.pinned !== savedPin) savePin((savedPin = editor.pinned));
  });
  const { player } = editor;
  const { grid } = $derived(editor);
  /** Made by the bar, for a large field. */
  let zoomer: Zoomer | undefined = $state.raw();
  let surface: EditorBoard;
  /** What other pages may ask to see, and the tab that has it. */
  const HOMES = { improve: 'score', moves: 'queue', task: 'notes' } as const;
  const wanted = takeWantedTab(HOMES);
  let tab: Tab = $state(wanted ? HOMES[wanted] : 'score');
  /** Kept here, so that a tab is found as it was left. */
  const unfolded = $state({
    lenses: false,
    queue: false,
    task: (wanted === 'task' || undefined) as boolean | undefined
  });
  // The first task to come into view unfolds, unless the player has folded it.
  $effect(() => {
    if (open.chapter.task) unfolded.task ??= true;
  });
  let dialog: StudyDialog | undefined = $state();
  let lens: Lens = $state(wanted === 'improve' ? wanted : 'score');
  /** The puyos that some words are pointing at, until the chain changes. */
  let pointed: number[] | undefined = $derived(editor.chain && undefined);
  const onpoint = (cells?: number[]): void => void (pointed = cells?.length ? cells : undefined);
  /** Made by the Pairs tab, which loads on first use. A hint asked for before then waits for it. */
  let coach: Coach | undefined = $state.raw();
  let hintWanted = false;
  function oncoach(made?: Coach): void {
    coach = made;
    if (hintWanted) made?.toggleHint();
    hintWanted = false;
  }
  function showQueue(): void {
    tab = 'queue';
    unfolded.queue = true;
  }
  const tabs = Object.keys(t.tabs) as Tab[];
  const coachOnBoard = $derived(coach?.sight && !player.spot && !player.step);
  const overlay: Overlay = $derived.by(() => {
    if (tab === 'score' && lens === 'roles' && editor.reading.roles.size) return 'roles';
    if (!settings.linkNumbers || editor.marking || editor.drawings.length) return 'plain';
    return settings.everyNumber ? 'order' : 'path';
  });
  const shownMarks: Marks = $derived.by(() => {
    if (coachOnBoard || player.step) return {};
    return { ...overlayMarks(editor, overlay), lit: pointed };
  });

  onMount(() => editor.connect());

  const hotkeys: Hotkeys = {
    ...player.hotkeys,
    ...Object.fromEntries(BRUSHES.map(([cell, key]) => [key, () => editor.pick(cell)])),
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
    ArrowUp: () => surface.focus(),
    ArrowDown: () => surface.focus(),
    m: () => (editor.marking = !editor.marking),
    s: () => editor.toggleSelecting(),
    h: () => {
      showQueue();
      hintWanted = !coach;
      coach?.toggleHint();
    }
  };
  const keyHelp = (): Promise<KeyHelp> => import('./key-help.ts').then(({ keyHelpOf }) => keyHelpOf(editor));
</script>

{#snippet actions()}
  <StudyActions page="editor" onopen={(name) => (dialog = name)}>
    <button title={t.practiseHint} onclick={() => workIn('sandbox')}>
      <Gamepad />{t.practise}
    </button>
  </StudyActions>
{/snippet}

<Page title={open.chapter.title || t.editor} {hotkeys} {keyHelp} />
<StudyDialogs page="editor" viewed={open.viewed} field={editor.field} shown={editor} bind:dialog />
{#if grid.cellCount > STANDARD_GRID.cellCount}
  <Lazy load={() => import('./FindChains.svelte')} props={{ editor }} />
{/if}
<Workbench {grid} railWidth={4.2} reserve={editor.isLarge ? 148 : 92}>
  {#snippet rail()}
    <EditorRail {editor} />
    {#if stacked.current}{@render actions()}{/if}
  {/snippet}
  {#snippet board()}<EditorBoard bind:this={surface} {editor} {zoomer} marks={shownMarks}>
      {#if coach && coachOnBoard}<Lazy
          load={() => import('$lib/ui/parts/coach/CoachMarks.svelte')}
          props={{ coach }}
        />{/if}
    </EditorBoard>{/snippet}
  {#snippet controls()}
    {#if editor.isLarge || editor.selecting}
      <Lazy
        load={() => import('./painting/FieldBar.svelte')}
        props={{ editor, zoomer, onzoomer: (made) => (zoomer = made) }}
      />
    {/if}
    <Transport {player} />
    {#if narrow.current}
      {#if player.step}<FormulaLine {player} />{:else}<ChainSummary {editor} {onpoint} />{/if}
    {/if}
  {/snippet}
  {#snippet panel()}
    {#if isSideways()}<div class="row"><ChainTags {editor} /></div>{/if}
    <StudyHeading {open} onedit={() => (tab = 'notes')} actions={stacked.current ? undefined : actions} />
    {#if !narrow.current}<ChainSummary {editor} {onpoint} />{/if}
    {#if open.turn}
      <p class="note setting">
        {t.afterMove(open.position.moves)}
        <button style:flex="none" onclick={() => editor.go(ROOT)}>{t.toStart}</button>
      </p>
    {/if}
    <Tabs {tabs} name={(name) => t.tabs[name]} bind:selected={tab}>
      {#snippet panel(shown)}
        {#if shown === 'score'}
          <ChainPanel {editor} bind:lens bind:unfolded={unfolded.lenses} {onpoint} />
        {:else if shown === 'tools'}
          <Lazy load={() => import('./painting/ToolsPanel.svelte')} props={{ editor }} />
        {:else if shown === 'queue'}
          <StandardOnly feature="pairs">
            <Lazy
              load={() => import('./tabs/PairsTab.svelte')}
              props={{ editor, oncoach, unfolded: unfolded.queue, onfold: (to) => (unfolded.queue = to) }}
            />
          </StandardOnly>
        {:else if shown === 'rules'}
          <Lazy
            load={() => import('$lib/ui/parts/rules/RulesPanel.svelte')}
            props={{
              place: open.place,
              rules: open.chapter.rules,
              chain: editor.chain,
              onchange: (rules, gesture) => open.run(changeSetup({ rules }), gesture)
            }}
          />
        {:else}
          <Lazy
            load={() => import('./tabs/GuideTab.svelte')}
            props={{
              editor,
              onpairs: showQueue,
              unfolded: unfolded.task ?? false,
              onfold: (to) => (unfolded.task = to)
            }}
          />
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
</Workbench>

<style>
  .row:not(:has(:global(*))) {
    display: none;
  }
</style>
