<script lang="ts">
  import { COLOURS, type AddedPuyo, type Colour, type Field } from '$lib/engine/field.ts';
  import { settle } from '$lib/engine/gravity.ts';
  import type { Mark } from '$lib/engine/mark.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { mirrorField, shiftField, swapColours } from '$lib/study/edits/field-edits.ts';
  import { mirrorMarks, shiftMarks, swapGhosts } from '$lib/study/edits/mark-edits.ts';
  import { replaceMarks } from '$lib/study/commands/mark-commands.ts';
  import { marksOf } from '$lib/study/marks.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { panelText } from '../panel-text.ts';
  import { DIRECTIONS } from './directions.ts';

  const { editor }: { editor: Editor } = $props();
  const { grid, selection } = $derived(editor);
  const swap: [Colour, Colour] = $state(['R', 'G']);

  /** Changes the field, its marks and its picked trigger as one step of undo. */
  function change(
    field: Field,
    follow: (marks: readonly Mark[]) => Mark[],
    followTrigger: (trigger: AddedPuyo) => AddedPuyo
  ): void {
    const { open } = editor;
    const { node, step } = open;
    const before = marksOf(open.chapter, node);
    const gesture = {};
    editor.transform(field, followTrigger, gesture);
    // After a move the change is a new position, which takes the marks that were in view.
    const marks =
      open.node === node
        ? before
        : before.filter((mark) => mark.step === step).map((mark) => ({ ...mark, step: 0 }));
    if (marks.length) open.run(replaceMarks(follow(marks)), gesture);
  }

  function shift(columns: number, rows: number): void {
    if (selection?.block) return selection.nudge(columns, rows);
    change(
      shiftField(editor.field, columns, rows, grid),
      (marks) => shiftMarks(marks, columns, rows, grid),
      ({ column, colour }) => ({ column: column + columns, colour })
    );
  }

  function mirror(): void {
    if (selection?.block) return selection.mirror();
    change(
      mirrorField(editor.field, grid),
      (marks) => mirrorMarks(marks, grid),
      ({ column, colour }) => ({ column: grid.columns + 1 - column, colour })
    );
  }

  function recolour(): void {
    if (selection?.block) return selection.recolour(...swap);
    change(
      swapColours(editor.field, ...swap),
      (marks) => swapGhosts(marks, ...swap),
      ({ column, colour }) => ({
        column,
        colour: swap.includes(colour) ? swap[1 - swap.indexOf(colour)] : colour
      })
    );
  }
</script>

<div class="stack">
  <div class="even">
    {#each DIRECTIONS as { name, icon, across, up } (name)}
      <IconButton {icon} label={panelText.shift[name]} onclick={() => shift(across, up)} />
    {/each}
  </div>
  <div class="even">
    <button class="icon" onclick={mirror}>{panelText.mirror}</button>
    <button class="icon" onclick={() => editor.setField(settle(editor.field, grid).field)}>
      {panelText.fall}
    </button>
  </div>
  <div class="even">
    {#each [panelText.swapFirst, panelText.swapSecond] as label, side (side)}
      <select aria-label={label} bind:value={swap[side]}>
        {#each COLOURS as colour (colour)}<option value={colour}>{words.cells[colour]}</option>{/each}
      </select>
    {/each}
    <button class="icon" onclick={recolour}>{panelText.swap}</button>
  </div>
  <Switch
    label={panelText.linkNumbers}
    checked={settings.linkNumbers}
    onchange={(linkNumbers) => changeSettings({ linkNumbers })}
  />
  {#if settings.linkNumbers}
    <Switch
      label={panelText.everyNumber}
      checked={settings.everyNumber}
      onchange={(everyNumber) => changeSettings({ everyNumber })}
    />
  {/if}
</div>

<style>
  .stack {
    gap: 5px;
  }
  .even select {
    padding: 0 2px;
  }
</style>
