<script lang="ts">
  import Insert from '@lucide/svelte/icons/arrow-up-from-line';
  import Paint from '@lucide/svelte/icons/brush';
  import Delete from '@lucide/svelte/icons/fold-vertical';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { t } from '../text.ts';

  const { editor }: { editor: Editor } = $props();
  const tools = [
    ['paint', Paint],
    ['insert', Insert],
    ['delete', Delete]
  ] as const;
</script>

<div class="even">
  {#each tools as [tool, Icon] (tool)}
    <button
      class="icon"
      aria-pressed={editor.tool === tool}
      title={t.toolHints[tool]}
      onclick={() => (editor.tool = tool)}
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
