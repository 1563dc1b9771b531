<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import New from '@lucide/svelte/icons/file-plus';
  import Share from '@lucide/svelte/icons/share-2';
  import type { Snippet } from 'svelte';
  import type { Chain } from '$lib/engine/chain.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { boardText } from '$lib/formats/board-text.ts';
  import { isTextEntry, runHotkey } from '$lib/platform/hotkeys.ts';
  import type { Origin, StudyPage } from '$lib/platform/recent.ts';
  import { withTitle } from '$lib/study/chapters.ts';
  import type { Study } from '$lib/study/study.ts';
  import { openIn } from '../common/handover.ts';
  import Lazy from '../common/Lazy.svelte';
  import { notices } from '../common/notices.ts';
  import { blankStudy } from '../common/study-page.ts';
  import { words } from '../common/text.ts';
  import { keeper, openStudy } from '../common/workspace.ts';
  import { clipboardText } from './clipboard.ts';

  interface Props {
    page: StudyPage;
    study: Study;
    /** The field and the chain that go out as text and images. */
    field: Field;
    chain: Chain;
    children?: Snippet;
  }
  const { page, study, field, chain, children }: Props = $props();
  let dialog: 'share' | 'import' | 'save' | null = $state(null);

  function onclose(): void {
    dialog = null;
  }

  function onsaved(origin: Origin, title: string): void {
    openStudy.runOnWhole((whole) => ({ study: withTitle(whole, title) }));
    keeper.setOrigin(origin);
  }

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
  <button aria-label={words.newStudy} title={words.newStudy} onclick={() => openIn(page, blankStudy(page))}>
    <New />{words.new}
  </button>
  <button onclick={() => (dialog = 'import')}><Import />{words.import}</button>
  <button onclick={() => (dialog = 'save')}><Save />{words.save}</button>
  <button class="accent" onclick={() => (dialog = 'share')}><Share />{words.share}</button>
</div>
{#if dialog === 'share'}
  <Lazy load={() => import('./ShareDialog.svelte')} props={{ page, study, field, chain, onclose }} />
{:else if dialog === 'import'}
  <Lazy load={() => import('./ImportDialog.svelte')} props={{ onclose }} />
{:else if dialog === 'save'}
  <Lazy
    load={() => import('../library/SaveDialog.svelte')}
    props={{ study: openStudy.study, origin: openStudy.identity.origin, onsaved, onclose }}
  />
{/if}

<style>
  @media (min-width: 900px), (orientation: landscape) {
    .commands {
      display: flex;
    }
    .commands :global(button) {
      padding: 0 8px;
    }
  }
</style>
