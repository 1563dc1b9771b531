<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { moveChapter } from '$lib/study/commands/guide-commands.ts';
  import { taskOf } from '$lib/study/study.ts';
  import { chapterName, t } from './text.ts';

  const { open }: { open: OpenStudy } = $props();
  let list: HTMLOListElement;
  let dragged: number | undefined = $state();
  let target: number | undefined = $state();

  // scrollIntoView would move the page too, and take a phone's board out of sight.
  $effect(() => {
    const { offsetTop, offsetHeight } = list.children[open.chapterNumber] as HTMLElement;
    const least = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(offsetTop, Math.max(least, list.scrollTop));
  });

  function drop(event: DragEvent, number: number): void {
    if (dragged === undefined) return;
    event.preventDefault();
    open.runOnWhole(moveChapter(dragged, number));
  }
</script>

<ol class="plain scrolls" aria-label={t.chapters} bind:this={list}>
  {#each open.chapters as chapter, number (number)}
    <li
      draggable="true"
      class={{ target: dragged !== undefined && number === target }}
      ondragstart={() => (dragged = number)}
      ondragenter={() => (target = number)}
      ondragend={() => (dragged = target = undefined)}
      ondrop={(event) => drop(event, number)}
    >
      <button
        class="quiet"
        aria-current={number === open.chapterNumber}
        onclick={() => open.goToChapter(number)}
      >
        <small class="muted">{number + 1}</small>
        <span class="grow one-line">{chapterName(chapter, number)}</span>
        {#if taskOf(chapter)}
          <Target role="img" aria-label={t.hasTask} />
        {:else if chapter.task}
          <Warning role="img" aria-label={t.taskUnfinished} />
        {/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    max-height: calc(4.5 * var(--control));
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  button {
    display: flex;
    width: 100%;
    border-radius: 0;
    outline-offset: -3px;
    text-align: left;
  }
  small {
    min-width: 1.3em;
  }
  [aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
</style>
