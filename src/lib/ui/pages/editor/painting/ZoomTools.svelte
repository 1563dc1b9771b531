<script lang="ts">
  import Whole from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { onMount, type Component } from 'svelte';
  import { WHOLE, type Zoom } from '$lib/board/zoom.ts';
  import { sameZoom } from '$lib/board/zooming.ts';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { Zoomer } from '$lib/ui/parts/painting/zoomer.svelte.ts';
  import { DIRECTIONS } from './directions.ts';
  import { t } from './text.ts';

  const { editor, onzoomer }: { editor: Editor; onzoomer: (zoomer?: Zoomer) => void } = $props();
  const STEP = 1.6;
  const zoomer = new Zoomer(() => editor.grid);
  const scale = (factor: number) => (): void => void (zoomer.zoom = zoomer.scaled(factor));
  const hotkeys: Hotkeys = {
    '+': scale(STEP),
    '=': scale(STEP),
    '-': scale(1 / STEP),
    ...Object.fromEntries(
      DIRECTIONS.map(({ key, across, up }) => [`Mod+${key}`, () => (zoomer.zoom = zoomer.panned(across, up))])
    )
  };

  onMount(() => {
    onzoomer(zoomer);
    return onzoomer;
  });
</script>

{#snippet goTo(zoom: Zoom, icon: Component, label: string)}
  <IconButton {icon} {label} disabled={sameZoom(zoom, zoomer.zoom)} onclick={() => (zoomer.zoom = zoom)} />
{/snippet}

<!-- Ahead of the field, which then keeps its cursor in view. -->
<svelte:window onkeydowncapture={(event) => runHotkey(event, hotkeys)} />

<div class={{ alone: !editor.selecting }}>
  {#if zoomer.zoom.scale > 1 && !editor.selecting}
    {#each DIRECTIONS as { name, icon, across, up } (name)}
      {@render goTo(zoomer.panned(across, up), icon, t.pan[name])}
    {/each}
    {@render goTo(WHOLE, Whole, t.whole)}
  {/if}
  {@render goTo(zoomer.scaled(1 / STEP), ZoomOut, t.zoomOut)}
  {@render goTo(zoomer.scaled(STEP), ZoomIn, t.zoomIn)}
</div>

<style>
  div {
    display: flex;
    justify-content: end;
    gap: 4px;
    margin-left: auto;
  }
  .alone {
    flex: 1;
    min-width: 0;
  }
  .alone :global(button) {
    flex: 0 1 var(--control);
    min-width: 0;
  }
</style>
