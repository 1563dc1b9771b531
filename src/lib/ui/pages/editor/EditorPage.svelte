<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onDestroy } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { isEmptyField } from '$lib/engine/field.ts';
  import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
  import type { Hotkeys } from '$lib/platform/hotkeys.ts';
  import { Coach } from '$lib/state/coach.svelte.ts';

  import { Address } from '$lib/state/address.svelte.ts';
  import Figures from '$lib/ui/parts/common/Figures.svelte';
  import { openIn, takeWantedTab } from '$lib/ui/parts/common/handover.ts';
  import IconButton from '$lib/ui/parts/common/IconButton.svelte';
  import Lazy from '$lib/ui/parts/common/Lazy.svelte';

  import type { KeyHelp } from '$lib/ui/parts/common/page-info.svelte.ts';
  import Page from '$lib/ui/parts/common/Page.svelte';
  import { narrow } from '$lib/ui/parts/common/screen.ts';
  import Tabs from '$lib/ui/parts/common/Tabs.svelte';
  import { words } from '$lib/ui/parts/common/text.ts';
  import Workbench from '$lib/ui/parts/common/Workbench.svelte';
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

  const editor = new Editor();
  const address = new Address('editor', editor);
  const { player } = editor;
  let surface: PaintSurface;
  let tab: Tab = $state(takeWantedTab(t.tabs) ?? 'score');
  let marks: Marks | undefined = $state.raw();
  // A field that pops by itself has a chain for the doctor, but no triggers.
  const coach = new Coach(() => {
    const [{ links, field }, pairs] = [editor.chain, pairsFrom(editor.study, 0, VISIBLE_PAIRS)];
    return links.length || (isEmptyField(field) && !pairs.length) ? undefined : { field, pairs };
  });
  const tabs = $derived((Object.keys(t.tabs) as Tab[]).filter((name) => name !== 'tools' || narrow.current));

  onDestroy(() => player.go(player.step));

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
    },
    'Mod+z': () => editor.undo(),
    'Mod+y': () => editor.redo(),
    'Mod+Shift+z': () => editor.redo()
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

{#snippet history()}
  <div class="even">
    <IconButton icon={Undo} label={words.undo} disabled={!editor.canUndo} onclick={() => editor.undo()} />
    <IconButton icon={Redo} label={words.redo} disabled={!editor.canRedo} onclick={() => editor.redo()} />
  </div>
{/snippet}

{#snippet actions()}
  <StudyActions
    page="editor"
    study={editor.study}
    field={editor.field}
    chain={editor.chain}
    ontitle={(title) => editor.change({ title })}
  >
    <button title={t.practiseHint} onclick={() => openIn('sandbox', editor.study)}>
      <Gamepad />{t.practise}
    </button>
  </StudyActions>
{/snippet}

<Page title={editor.study.title || t.editor} {hotkeys} {keyHelp} />
<Workbench>
  {#snippet rail()}
    {#if narrow.current}
      {@render figures()}
      <Palette {editor} />
      {@render history()}
      {@render actions()}
    {:else}
      <div class="card stack">
        <Palette {editor} />
        <ToolPicker {editor} />
        {@render history()}
        <FieldTools {editor} />
      </div>
      <div class="card"><ExampleList onopen={(study) => address.visit(study)} /></div>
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
      study={editor.study}
      onedit={() => (tab = 'notes')}
      actions={narrow.current ? undefined : actions}
    />
    {#if !narrow.current}{@render figures()}{/if}
    {#if editor.study.tree.length}<p class="note">{t.hasMoves}</p>{/if}
    <Tabs {tabs} name={(name) => t.tabs[name]} bind:selected={tab}>
      {#snippet panel(shown)}
        {#if shown === 'score'}
          <ScorePanel {player} />
        {:else if shown === 'coach'}
          <Lazy
            load={() => import('./EditorCoach.svelte')}
            props={{ editor, coach, onmark: (shown) => (marks = shown) }}
          />
        {:else if shown === 'tools'}
          <ToolPicker {editor} />
          <FieldTools {editor} />
          <ExampleList onopen={(study) => address.visit(study)} />
        {:else if shown === 'queue'}
          <Lazy
            load={() => import('$lib/ui/parts/queue/QueueEditor.svelte')}
            props={{ supply: editor.study, onchange: (supply) => editor.changeSetup(supply) }}
          />
        {:else if shown === 'puzzle'}
          <Lazy load={() => import('./AuthorPanel.svelte')} props={{ editor }} />
        {:else if shown === 'rules'}
          <Lazy
            load={() => import('./RulesPanel.svelte')}
            props={{ rules: editor.study.rules, onchange: (rules) => editor.change({ rules }) }}
          />
        {:else}
          <Lazy
            load={() => import('$lib/ui/parts/share/NotesPanel.svelte')}
            props={{ study: editor.study, onchange: (parts, part) => editor.change(parts, part) }}
          />
          <p class="muted">{t.notesHint}</p>
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
</Workbench>
