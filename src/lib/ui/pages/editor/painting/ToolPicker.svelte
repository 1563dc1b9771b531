<script lang="ts">
  import Insert from '@lucide/svelte/icons/arrow-up-from-line';
  import Paint from '@lucide/svelte/icons/brush';
  import Delete from '@lucide/svelte/icons/fold-vertical';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Select from '@lucide/svelte/icons/square-dashed';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { narrow, showBoard } from '$lib/ui/kit/screen.ts';
  import { t as editorText } from '../text.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  const tools = [
    ['paint', Paint],
    ['insert', Insert],
    ['delete', Delete],
    ['select', Select]
  ] as const;

  function take(tool: Editor['tool']): void {
    editor.tool = tool;
    editor.marking = false;
    showBoard();
  }

  function takePen(): void {
    editor.marking = true;
    showBoard();
  }
</script>

<div class="even">
  {#each tools as [tool, Icon] (tool)}
    <button
      class="icon"
      aria-pressed={editor.tool === tool && !editor.marking}
      title={t.toolHints[tool]}
      onclick={() => take(tool)}
    >
      <Icon />{t.tools[tool]}
    </button>
  {/each}
  {#if narrow.current && !editor.marking}
    <button class="icon" onclick={takePen}><PenLine />{editorText.marks}</button>
  {/if}
</div>

<style>
  button {
    gap: 3px;
  }
  @media (max-width: 899px), (max-height: 500px) {
    button {
      flex-direction: column;
      gap: 0;
      padding: 3px 0;
      font-size: 0.86rem;
    }
  }
</style>
