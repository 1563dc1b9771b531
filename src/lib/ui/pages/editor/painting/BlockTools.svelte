<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { Selection } from '$lib/state/study/selection.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import type { Zoomer } from '$lib/ui/parts/painting/zoomer.svelte.ts';
  import { DIRECTIONS } from './directions.ts';
  import { t } from './text.ts';

  const { editor, zoomer }: { editor: Editor; zoomer?: Zoomer } = $props();
  const owner = untrack(() => editor);
  const selection = new Selection(owner);
  const { block, outline, copying } = $derived(selection);

  function nudge(across: number, up: number): void {
    selection.nudge(across, up);
    if (block) zoomer?.reveal(across > 0 ? block.right : block.left, up > 0 ? block.top : block.bottom);
  }

  const toggleCopying = (): void => void (selection.copying = !copying);
  const leaveKeys: Hotkeys = { Escape: () => (outline ? selection.clear() : editor.toggleSelecting()) };
  const blockKeys: Hotkeys = {
    ...leaveKeys,
    ...Object.fromEntries(DIRECTIONS.map(({ key, across, up }) => [key, () => nudge(across, up)])),
    c: toggleCopying,
    f: () => selection.mirror(),
    Delete: () => selection.erase(),
    Backspace: () => selection.erase(),
    Enter: () => selection.clear()
  };

  onMount(() => {
    owner.selection = selection;
    return () => (owner.selection = undefined);
  });
</script>

<!-- Ahead of the page and the field, whose arrows step the chain and move the cursor. -->
<svelte:window onkeydowncapture={(event) => runHotkey(event, block ? blockKeys : leaveKeys)} />

<div class="grow">
  {#if block}
    <button aria-pressed={copying} aria-keyshortcuts="c" title="{t.copy} (C)" onclick={toggleCopying}>
      {t.copy}
    </button>
  {/if}
  {#if block && !copying}
    <button aria-keyshortcuts="f" title="{t.mirror} (F)" onclick={() => selection.mirror()}>
      {t.mirror}
    </button>
    <button aria-keyshortcuts="Delete" title="{t.erase} (Delete)" onclick={() => selection.erase()}>
      {t.erase}
    </button>
  {/if}
  <small class={['muted', { unseen: block && !copying }]} aria-live="polite" data-testid="selection">
    {#if copying}
      {t.placeCopy}
    {:else if block}
      {t.selected(words.cellAt(block.left, block.bottom), words.cellAt(block.right, block.top))}
    {:else}
      {outline ? t.otherCorner : t.selectFirst}
    {/if}
  </small>
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
  }
  button {
    flex: 0 0 min(5.5rem, (100% - 8px) / 3);
    padding: 0;
    white-space: nowrap;
  }
  small {
    padding-left: 4px;
    line-height: 1.2;
  }
</style>
