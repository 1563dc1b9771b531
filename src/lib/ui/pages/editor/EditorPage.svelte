<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import { onMount } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { isEmptyField } from '$lib/engine/field.ts';
  import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
  import type { Hotkeys } from '$lib/platform/hotkeys.ts';
  import { settings } from '$lib/platform/settings.svelte.ts';
  import { Coach } from '$lib/state/coach.svelte.ts';
  import { changeSetup, deleteLine } from '$lib/study/commands.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import Figures from '$lib/ui/parts/common/Figures.svelte';
  import { openIn, takeWantedTab, workIn } from '$lib/ui/parts/common/handover.ts';
  import Lazy from '$lib/ui/parts/common/Lazy.svelte';
  import type { KeyHelp } from '$lib/ui/parts/common/page-info.svelte.ts';
  import Page from '$lib/ui/parts/common/Page.svelte';
  import { narrow } from '$lib/ui/parts/common/screen.ts';
  import { search } from '$lib/ui/parts/common/searching.ts';
  import { showOpenStudy } from '$lib/ui/parts/common/study-page.ts';
  import Tabs from '$lib/ui/parts/common/Tabs.svelte';
  import { words } from '$lib/ui/parts/common/text.ts';
  import UndoRedo from '$lib/ui/parts/common/UndoRedo.svelte';
  import Workbench from '$lib/ui/parts/common/Workbench.svelte';
  import { openStudy as open } from '$lib/ui/parts/common/workspace.ts';
  import FormulaLine from '$lib/ui/parts/score/FormulaLine.svelte';
  import ScorePanel from '$lib/ui/parts/score/ScorePanel.svelte';
  import { t as scoreText } from '$lib/ui/parts/score/text.ts';
  import Transport from '$lib/ui/parts/score/Transport.svelte';
  import StudyActions from '$lib/ui/parts/share/StudyActions.svelte';
  import StudyHeading from '$lib/ui/parts/share/StudyHeading.svelte';
  import { BRUSHES } from './brushes.ts';
  import { Editor } from '$lib/state/editor.svelte.ts';
  import ExampleList from './ExampleList.svelte';
  import FieldTools from './FieldTools.svelte';
  import PaintSurface from './PaintSurface.svelte';
  import Palette from './Palette.svelte';
  import { t } from './text.ts';
  import ToolPicker from './ToolPicker.svelte';

  type Tab = keyof typeof t.tabs;

  showOpenStudy('editor');
  const editor = new Editor(open, settings);
  const { player } = editor;
  let surface: PaintSurface;
  let tab: Tab = $state(takeWantedTab(t.tabs) ?? 'score');
  let marks: Marks | undefined = $state.raw();
  // A field that pops by itself has a chain for the doctor, but no triggers.
  const coach = new Coach(
    () => {
      const { links, field } = editor.chain;
      const pairs = pairsFrom(open.content, open.position.next, VISIBLE_PAIRS);
      return links.length || (isEmptyField(field) && !pairs.length) ? undefined : { field, pairs };
    },
    { settings, search }
  );
  const tabs = $derived(
    (Object.keys(t.tabs) as Tab[]).filter(
      (name) => (name !== 'tools' || narrow.current) && (name !== 'moves' || open.tree.length)
    )
  );

  onMount(() => editor.connect());

  const hotkeys: Hotkeys = {
    ...player.hotkeys,
    ...Object.fromEntries(BRUSHES.map(([cell, key]) => [key, () => editor.pick(cell)])),
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
    ArrowUp: () => surface.focus(),
    ArrowDown: () => surface.focus(),
    h: () => {
      tab = 'coach';
      coach.toggleHint();
    }
  };
  const keyHelp: KeyHelp = $derived([
    [['←', '→', ',', '.'], scoreText.keys.step],
    [['Home', 'End'], scoreText.keys.ends],
    [['Space'], scoreText.keys.play],
    [['1', '2', '3', '4', '5', '6'], t.keys.brush],
    [['7', '8', '9', 'I', 'W'], t.keys.moreBrushes],
    [['0'], t.keys.eraser],
    [['↑', '↓'], t.keys.cursor],
    [['Enter'], t.keys.apply],
    [['Insert', 'Delete'], t.keys.column],
    [['Esc'], t.keys.leave],
    [['H'], t.tabs.coach],
    [['Ctrl+Z', 'Ctrl+Y'], t.keys.history],
    [['Ctrl+C', 'Ctrl+V'], t.keys.clipboard]
  ]);
</script>

{#snippet figures()}
  <Figures
    items={[
      [words.chain, editor.chain.links.length],
      [words.score, editor.chain.score],
      [words.ojama, editor.chain.ojama]
    ]}
  />
{/snippet}

{#snippet actions()}
  <StudyActions page="editor" study={open.study} field={editor.field} chain={editor.chain}>
    <button title={t.practiseHint} onclick={() => workIn('sandbox')}>
      <Gamepad />{t.practise}
    </button>
  </StudyActions>
{/snippet}

<Page title={open.content.title || t.editor} {hotkeys} {keyHelp} />
<Workbench>
  {#snippet rail()}
    {#if narrow.current}
      {@render figures()}
      <Palette {editor} />
      <UndoRedo {open} />
      {@render actions()}
    {:else}
      <div class="card stack">
        <Palette {editor} />
        <ToolPicker {editor} />
        <UndoRedo {open} />
        <FieldTools {editor} />
      </div>
      <div class="card"><ExampleList onopen={(study) => openIn('editor', study)} /></div>
    {/if}
  {/snippet}
  {#snippet board()}<PaintSurface bind:this={surface} {editor} {marks}>
      {#if coach.sight && !marks}<Lazy
          load={() => import('$lib/ui/parts/coach/CoachMarks.svelte')}
          props={{ coach }}
        />{/if}
    </PaintSurface>{/snippet}
  {#snippet controls()}
    <Transport {player} />
    {#if narrow.current}<FormulaLine {player} />{/if}
  {/snippet}
  {#snippet panel()}
    <StudyHeading
      study={open.study}
      onedit={() => (tab = 'notes')}
      actions={narrow.current ? undefined : actions}
    />
    {#if !narrow.current}{@render figures()}{/if}
    {#if open.turn}
      <p class="note setting">
        {t.afterMove(open.position.moves)}
        <button onclick={() => editor.go(ROOT)}>{t.toStart}</button>
      </p>
    {/if}
    <Tabs {tabs} name={(name) => t.tabs[name]} bind:selected={tab}>
      {#snippet panel(shown)}
        {#if shown === 'score'}
          <ScorePanel {player} />
        {:else if shown === 'coach'}
          <Lazy
            load={() => import('./EditorCoach.svelte')}
            props={{ editor, coach, onmark: (shown) => (marks = shown) }}
          />
        {:else if shown === 'moves'}
          <Lazy
            load={() => import('$lib/ui/parts/play/MoveList.svelte')}
            props={{ open, ongo: (node) => editor.go(node), ondelete: () => open.run(deleteLine) }}
          />
        {:else if shown === 'tools'}
          <ToolPicker {editor} />
          <FieldTools {editor} />
          <ExampleList onopen={(study) => openIn('editor', study)} />
        {:else if shown === 'queue'}
          <Lazy
            load={() => import('$lib/ui/parts/queue/QueueEditor.svelte')}
            props={{ supply: open.content, onchange: (supply) => open.run(changeSetup(supply)) }}
          />
        {:else if shown === 'puzzle'}
          <Lazy load={() => import('./AuthorPanel.svelte')} props={{ editor }} />
        {:else if shown === 'rules'}
          <Lazy
            load={() => import('./RulesPanel.svelte')}
            props={{
              rules: open.content.rules,
              onchange: (rules) => open.run(changeSetup({ rules }), 'rules')
            }}
          />
        {:else}
          <Lazy load={() => import('$lib/ui/parts/share/NotesPanel.svelte')} props={{ open }} />
          <p class="muted">{t.notesHint}</p>
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
</Workbench>
