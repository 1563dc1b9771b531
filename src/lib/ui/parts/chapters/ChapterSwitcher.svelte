<script lang="ts">
  import Previous from '@lucide/svelte/icons/chevron-left';
  import Next from '@lucide/svelte/icons/chevron-right';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { chapterName, t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  const { chapters, chapterNumber: shown } = $derived(open);
  let pointed = false;

  function choose(list: HTMLSelectElement): void {
    open.goToChapter(list.selectedIndex);
    // A list that kept the focus after a click would take the keys meant for the board.
    if (pointed) list.blur();
  }
</script>

<div class="switcher">
  <IconButton
    icon={Previous}
    label={t.previous}
    disabled={!shown}
    onclick={() => open.goToChapter(shown - 1)}
  />
  <select
    class="grow"
    aria-label={t.chapter}
    value={shown}
    onpointerdown={() => (pointed = true)}
    onblur={() => (pointed = false)}
    onchange={(event) => choose(event.currentTarget)}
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
