<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import Share from '@lucide/svelte/icons/share-2';
  import type { Snippet } from 'svelte';
  import type { Chain } from '$lib/engine/chain.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { boardText } from '$lib/formats/board-text.ts';
  import { isTextEntry, runHotkey } from '$lib/platform/hotkeys.ts';
  import type { Study } from '$lib/study/study.ts';
  import Lazy from '../common/Lazy.svelte';
  import { notices } from '../common/notices.ts';
  import type { PageName } from '../common/routes.ts';
  import { words } from '../common/text.ts';
  import { clipboardText } from './clipboard.ts';

  interface Props {
    page: PageName;
    study: Study;
    /** The field and the chain that go out as text and images. */
    field: Field;
    chain: Chain;
    ontitle: (title: string) => void;
    children?: Snippet;
  }
  const { page, study, field, chain, ontitle, children }: Props = $props();
  let dialog: 'share' | 'import' | 'save' | null = $state(null);
  const onclose = (): void => void (dialog = null);

  function oncopy(event: ClipboardEvent): void {
    if (isTextEntry(event.target) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', boardText(field));
    notices.show({ text: clipboardText.copied });
  }
</script>

<svelte:document {oncopy} onkeydown={(event) => runHotkey(event, { 'Mod+s': () => (dialog = 'save') })} />
<div class="commands">
  {@render children?.()}
  <button onclick={() => (dialog = 'import')}><Import />{words.import}</button>
  <button onclick={() => (dialog = 'save')}><Save />{words.save}</button>
  <button class="primary" onclick={() => (dialog = 'share')}><Share />{words.share}</button>
</div>
{#if dialog === 'share'}
  <Lazy load={() => import('./ShareDialog.svelte')} props={{ page, study, field, chain, onclose }} />
{:else if dialog === 'import'}
  <Lazy load={() => import('./ImportDialog.svelte')} props={{ onclose }} />
{:else if dialog === 'save'}
  <Lazy load={() => import('../library/SaveDialog.svelte')} props={{ study, ontitle, onclose }} />
{/if}

<style>
  @media (min-width: 900px) {
    .commands {
      display: flex;
    }
    .commands :global(button) {
      padding: 0 8px;
    }
  }
</style>
