<script lang="ts">
  import Close from '@lucide/svelte/icons/x';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
</script>

<!-- A press on the field does not paint, so this says what it does, and switches that off. -->
<button
  aria-label={t.putDown(t.tools[editor.tool])}
  title={t.toolHints[editor.tool]}
  onclick={() => editor.putToolDown()}
>
  {t.tools[editor.tool]}<Close />
</button>

<style>
  button,
  button:hover {
    flex: none;
    gap: 1px;
    min-width: 0;
    min-height: 30px;
    padding: 0;
    background: var(--go);
    color: #3a1600;
    font-size: 0.86rem;
    font-weight: 800;
    white-space: nowrap;
  }
  button :global(svg) {
    width: 1em;
    height: 1em;
  }
</style>
