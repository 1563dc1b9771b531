<script lang="ts">
  import type { Field } from '$lib/engine/field.ts';
  import { boardText, emojiText } from '$lib/formats/board-text.ts';
  import type { ShownChain } from '$lib/state/play/chain-in-view.svelte.ts';
  import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import type { PageName } from '$lib/ui/app/routes.ts';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import CopyButton from './CopyButton.svelte';
  import FileExports from './FileExports.svelte';
  import OtherSites from './OtherSites.svelte';
  import StudyUrl from './StudyUrl.svelte';
  import { t } from './text.ts';

  const {
    page,
    viewed,
    field,
    shown,
    onclose
  }: { page: PageName; viewed: ViewedStudy; field: Field; shown: ShownChain; onclose: () => void } = $props();
  type Tab = keyof typeof t.tabs;
  let selected: Tab = $state('url');
</script>

{#snippet copyable(text: string, name: string, label: string)}
  <div class="stack">
    <textarea class="mono" readonly rows="9" wrap="off" aria-label={name} value={text}></textarea>
    <CopyButton {text} {label} />
  </div>
{/snippet}

<Dialog title={words.share} {onclose}>
  <Tabs tabs={Object.keys(t.tabs) as Tab[]} name={(tab) => t.tabs[tab]} bind:selected>
    {#snippet panel(tab)}
      {#if tab === 'url'}
        <StudyUrl {page} {viewed} />
      {:else if tab === 'sites'}
        <OtherSites {viewed} />
      {:else if tab === 'text'}
        <p class="muted">{t.fieldOnly}</p>
        <div class="even">
          {@render copyable(boardText(field), t.boardText, t.copyText)}
          {@render copyable(emojiText(field), t.emoji, t.copyEmoji)}
        </div>
      {:else}
        <FileExports {shown} chapter={chapterInView(viewed)} cursor={viewed.view} />
      {/if}
    {/snippet}
  </Tabs>
</Dialog>
