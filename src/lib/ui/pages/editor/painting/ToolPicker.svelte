<script lang="ts">
  import Insert from '@lucide/svelte/icons/arrow-up-from-line';
  import Paint from '@lucide/svelte/icons/brush';
  import Delete from '@lucide/svelte/icons/fold-vertical';
  import Select from '@lucide/svelte/icons/square-dashed';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { showBoard } from '$lib/ui/kit/screen.ts';
  import { t } from '../text.ts';

  const { editor }: { editor: Editor } = $props();
  const tools = [
    ['paint', Paint],
    ['insert', Insert],
    ['delete', Delete],
    ['select', Select]
  ] as const;

  function take(tool: Editor['tool']): void {
    editor.tool = tool;
    if (tool !== 'select') return;
    editor.marking = false;
    showBoard();
  }
</script>

<div class="even">
  {#each tools as [tool, Icon] (tool)}
    <button
      class="icon"
      aria-pressed={editor.tool === tool}
      title={t.toolHints[tool]}
      onclick={() => take(tool)}
    >
      <Icon />{t.tools[tool]}
    </button>
  {/each}
</div>

<style>
  button {
    gap: 3px;
  }
</style>
