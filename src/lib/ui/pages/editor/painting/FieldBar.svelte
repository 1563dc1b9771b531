<script lang="ts">
  import Select from '@lucide/svelte/icons/square-dashed';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import type { Zoomer } from '$lib/ui/parts/painting/zoomer.svelte.ts';
  import { t } from './text.ts';

  interface Props {
    editor: Editor;
    zoomer?: Zoomer;
    onzoomer: (zoomer?: Zoomer) => void;
  }
  const { editor, zoomer, onzoomer }: Props = $props();

  $effect(() => {
    const { style } = document.body;
    style.setProperty('--notice-lift', 'calc(var(--control) + 4px)');
    return () => style.removeProperty('--notice-lift');
  });
</script>

<div class="bar" role="group" aria-label={t.bar}>
  <button
    aria-pressed={editor.selecting}
    aria-keyshortcuts="s"
    title="{t.toolHints.select} (S)"
    onclick={() => editor.toggleSelecting()}
  >
    <Select /><span class={{ unseen: narrow.current && (editor.selecting || (zoomer?.zoom.scale ?? 1) > 1) }}>
      {t.tools.select}
    </span>
  </button>
  {#if editor.selecting}<Lazy load={() => import('./BlockTools.svelte')} props={{ editor, zoomer }} />{/if}
  {#if editor.isLarge}<Lazy load={() => import('./ZoomTools.svelte')} props={{ editor, onzoomer }} />{/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--control);
    margin-bottom: 4px;
  }
  .bar > button {
    flex: none;
  }
  .bar > button:has(.unseen) {
    padding: 0;
  }
</style>
