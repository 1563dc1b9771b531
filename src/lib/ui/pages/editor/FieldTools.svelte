<script lang="ts">
  import Down from '@lucide/svelte/icons/arrow-down';
  import Left from '@lucide/svelte/icons/arrow-left';
  import Right from '@lucide/svelte/icons/arrow-right';
  import Up from '@lucide/svelte/icons/arrow-up';
  import { COLOURS, type Colour } from '$lib/engine/field.ts';
  import { settle } from '$lib/engine/gravity.ts';
  import { changeSettings, settings } from '$lib/platform/settings.svelte.ts';
  import { mirrorField, shiftField, swapColours } from '$lib/study/field-edits.ts';
  import IconButton from '$lib/ui/parts/common/IconButton.svelte';
  import Switch from '$lib/ui/parts/common/Switch.svelte';
  import { words } from '$lib/ui/parts/common/text.ts';
  import type { Editor } from '$lib/state/editor.svelte.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  const shifts = [
    ['left', Left, -1, 0],
    ['down', Down, 0, -1],
    ['up', Up, 0, 1],
    ['right', Right, 1, 0]
  ] as const;
  const swap: [Colour, Colour] = $state(['R', 'G']);
</script>

<div class="stack">
  <div class="even">
    {#each shifts as [name, icon, columns, rows] (name)}
      <IconButton
        {icon}
        label={t.shift[name]}
        onclick={() => editor.setField(shiftField(editor.field, columns, rows))}
      />
    {/each}
  </div>
  <div class="even">
    <button class="icon" onclick={() => editor.setField(mirrorField(editor.field))}>{t.mirror}</button>
    <button class="icon" onclick={() => editor.setField(settle(editor.field).field)}>{t.fall}</button>
  </div>
  <div class="even">
    {#each [t.swapFirst, t.swapSecond] as label, side (side)}
      <select aria-label={label} bind:value={swap[side]}>
        {#each COLOURS as colour (colour)}<option value={colour}>{words.cells[colour]}</option>{/each}
      </select>
    {/each}
    <button class="icon" onclick={() => editor.setField(swapColours(editor.field, ...swap))}>{t.swap}</button>
  </div>
  <Switch
    label={t.linkNumbers}
    checked={settings.linkNumbers}
    onchange={(linkNumbers) => changeSettings({ linkNumbers })}
  />
</div>

<style>
  .stack {
    gap: 5px;
  }
  .even select {
    padding: 0 2px;
  }
</style>
