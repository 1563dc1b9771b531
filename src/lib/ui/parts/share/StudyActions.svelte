<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import More from '@lucide/svelte/icons/ellipsis';
  import New from '@lucide/svelte/icons/file-plus';
  import Share from '@lucide/svelte/icons/share-2';
  import type { Snippet } from 'svelte';
  import type { StudyPage } from '$lib/platform/storage/recent.ts';
  import { openIn } from '$lib/ui/app/navigation.ts';
  import { blankStudy } from '$lib/ui/app/study-page.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { kitText } from '$lib/ui/kit/text.ts';
  import type { StudyDialog } from './StudyDialogs.svelte';

  const {
    page,
    onopen,
    children
  }: { page: StudyPage; onopen: (dialog: StudyDialog) => void; children?: Snippet } = $props();
  let unfolded = $state(false);
</script>

<div class="commands">
  {@render children?.()}
  {#if narrow.current}
    <button aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}><More />{kitText.more}</button>
  {/if}
  {#if unfolded || !narrow.current}
    <button aria-label={words.newStudy} title={words.newStudy} onclick={() => openIn(page, blankStudy(page))}>
      <New />{words.new}
    </button>
    <button onclick={() => onopen('import')}><Import />{words.import}</button>
    <button onclick={() => onopen('save')}><Save />{words.save}</button>
  {/if}
  <button class="accent" onclick={() => onopen('share')}><Share />{words.share}</button>
</div>

<style>
  [aria-expanded='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  @media (min-width: 900px), (orientation: landscape) {
    .commands {
      display: flex;
    }
    .commands :global(button) {
      padding: 0 8px;
    }
  }
</style>
