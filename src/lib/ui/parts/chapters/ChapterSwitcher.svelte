<script lang="ts">
  import Previous from '@lucide/svelte/icons/chevron-left';
  import Next from '@lucide/svelte/icons/chevron-right';
  import type { OpenStudy } from '$lib/state/open-study.svelte.ts';
  import IconButton from '../common/IconButton.svelte';
  import { chapterName, t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  const { chapters, chapterNumber: shown } = $derived(open);
</script>

<div class="switcher">
  <IconButton icon={Previous} label={t.previous} disabled={!shown} onclick={() => open.goToChapter(shown - 1)} />
  <select
    class="grow"
    aria-label={t.chapter}
    value={shown}
    onchange={(event) => open.goToChapter(event.currentTarget.selectedIndex)}
  >
    {#each chapters as chapter, number (number)}
      <option value={number}>{number + 1}/{chapters.length} · {chapterName(chapter, number)}</option>
    {/each}
  </select>
  <IconButton
    icon={Next}
    label={t.next}
    disabled={shown === chapters.length - 1}
    onclick={() => open.goToChapter(shown + 1)}
  />
</div>

<style>
  .switcher {
    display: flex;
    flex: none;
    gap: 4px;
  }
  select {
    font-weight: 700;
    text-overflow: ellipsis;
  }
</style>
