<script lang="ts">
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import Share from '@lucide/svelte/icons/share-2';
  import type { Snippet } from 'svelte';
  import { rowsOfField, type Field } from '$lib/engine/field.ts';
  import { isTextEntry } from '$lib/platform/hotkeys.ts';
  import type { Study } from '$lib/study/study.ts';
  import Lazy from '../common/Lazy.svelte';
  import { notices } from '../common/notices.svelte.ts';
  import { problemText } from '../common/problem-text.ts';
  import type { PageName } from '../common/routes.ts';
  import { words } from '../common/text.ts';
  import { clipboardText } from './clipboard.ts';

  interface Props {
    page: PageName;
    study: Study;
    /** The field that is copied as text. */
    field: Field;
    onimport: (study: Study) => void;
    children?: Snippet;
  }
  const { page, study, field, onimport, children }: Props = $props();
  let dialog: 'share' | 'import' | null = $state(null);
  const onclose = (): void => void (dialog = null);

  function oncopy(event: ClipboardEvent): void {
    if (isTextEntry(event.target) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', rowsOfField(field).join('\n') || '......');
    notices.show({ text: clipboardText.copied });
  }

  async function onpaste(event: ClipboardEvent): Promise<void> {
    if (isTextEntry(event.target)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const read = (await import('$lib/formats/read-study.ts')).readStudy(text);
    if (read.ok) onimport(read.value);
    else notices.problem(problemText(read.error));
  }
</script>

<svelte:document {oncopy} {onpaste} />
<div class="commands">
  {@render children?.()}
  <button title={words.import} onclick={() => (dialog = 'import')}>
    <Import /><span>{words.import}</span>
  </button>
  <button class="primary" title={words.share} onclick={() => (dialog = 'share')}>
    <Share /><span>{words.share}</span>
  </button>
</div>
{#if dialog === 'share'}
  <Lazy load={() => import('./ShareDialog.svelte')} props={{ page, study, field, onclose }} />
{:else if dialog === 'import'}
  <Lazy load={() => import('./ImportDialog.svelte')} props={{ onimport, onclose }} />
{/if}

<style>
  @media (min-width: 900px) {
    .commands {
      display: flex;
    }
    .commands :global(button) {
      padding: 0 9px;
    }
  }
</style>
