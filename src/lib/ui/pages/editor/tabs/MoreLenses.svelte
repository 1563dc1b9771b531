<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import type { Field } from '$lib/engine/field.ts';
  import { isStandard } from '$lib/engine/size.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import DrillShapeButton from '$lib/ui/parts/forms/DrillShapeButton.svelte';
  import { tellOff } from '$lib/ui/parts/rules/resizing.ts';
  import type { Lens } from '../ChainPanel.svelte';
  import { panelText } from '../panel-text.ts';

  const { editor, lens, onlook }: { editor: Editor; lens: Lens; onlook: (lens: Lens) => void } = $props();

  function togglePin(): void {
    editor.togglePin();
    onlook('score');
  }

  function takeShape(): Field | undefined {
    if (isStandard(editor.rules)) return editor.field;
    tellOff('drill');
  }
</script>

<div class="row">
  <div class="segments">
    {#each ['roles', 'triggers'] as const as name (name)}
      <button aria-pressed={lens === name} onclick={() => onlook(name)}>{panelText.lenses[name]}</button>
    {/each}
  </div>
  <button
    aria-pressed={Boolean(editor.pinned)}
    title={panelText.pinHint}
    disabled={!editor.pinned && !editor.chain.links.length}
    onclick={togglePin}
  >
    <Pin />{panelText.pin}
  </button>
  <DrillShapeButton take={takeShape} />
</div>

<style>
  .row {
    gap: 5px;
  }
  .row > :global(:not(dialog)) {
    flex: auto;
  }
</style>
