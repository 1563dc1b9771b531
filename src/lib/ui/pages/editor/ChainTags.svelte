<script lang="ts">
  import Close from '@lucide/svelte/icons/x';
  import { intendedOffer } from '$lib/state/play/intended-offer.svelte.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import RuleSetTag from '$lib/ui/parts/rules/RuleSetTag.svelte';
  import { t as scoreText } from '$lib/ui/parts/score/text.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  // svelte-ignore state_referenced_locally (A page has one editor.)
  const offer = intendedOffer(editor, search);
  const { keys, picked, chain } = $derived(editor);
  const intended = $derived(keys ? { links: chain.links.length, keys: keys.length } : offer.current);
</script>

<!-- What stands beside the headline: the settings that change it, and the longer chain that it could show. -->
<RuleSetTag rules={editor.rules} />
{#if picked && !keys}
  <button class="on" title={t.toMainChain} onclick={() => editor.pickTrigger()}>
    {scoreText.pickedTrigger}<Close />
  </button>
{/if}
{#if intended}
  <button
    class={{ on: keys }}
    aria-pressed={Boolean(keys)}
    title={keys ? t.toFireable : t.showIntended}
    onclick={() => editor.showIntended(keys ? undefined : offer.current?.added)}
  >
    {t.intended(intended.links, intended.keys)}{#if keys}<Close />{/if}
  </button>
{/if}

<style>
  button {
    flex: none;
    gap: 3px;
    min-width: 0;
    min-height: 26px;
    padding: 0 7px;
    border: 2px dashed #ffdff0;
    border-radius: 8px;
    background: none;
    box-shadow: none;
    color: #ffdff0;
    font-size: max(12px, 0.86rem);
    font-weight: 800;
    line-height: 1.1;
    white-space: normal;
    word-break: keep-all;
  }
  button.on,
  button:hover {
    border-style: solid;
    background: #ffdff0;
    color: #6d0d42;
  }
  button :global(svg) {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
  @media (max-width: 899px), (max-height: 500px) {
    button {
      padding: 0 2px;
      font-size: 12px;
    }
  }
</style>
