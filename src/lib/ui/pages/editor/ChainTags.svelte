<script lang="ts">
  import Close from '@lucide/svelte/icons/x';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import RuleSetTag from '$lib/ui/parts/rules/RuleSetTag.svelte';
  import { linkText } from '$lib/ui/parts/score/link-text.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
</script>

<!-- The settings that change the headline. On a wide screen, the intended chain's own button stands beside it too. -->
<RuleSetTag rules={editor.rules} />
{#if editor.keys}
  {#if narrow.current}
    <button class="chain-tag" title={t.toFireable} onclick={() => editor.showIntended()}>
      {t.keyPuyos}<Close />
    </button>
  {/if}
{:else if editor.picked}
  <button class="chain-tag" title={t.toMainChain} onclick={() => editor.pickTrigger()}>
    {linkText.pickedTrigger}<Close />
  </button>
{/if}

<style>
  button,
  button:hover {
    flex: none;
    gap: 3px;
    min-width: 0;
    min-height: 26px;
    padding: 0 4px;
    border-radius: 8px;
    background: #ffdff0;
    color: #6d0d42;
    font-size: max(12px, 0.86rem);
    font-weight: 800;
  }
  button :global(svg) {
    width: 1.1em;
    height: 1.1em;
  }
</style>
