<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MatchReader } from '$lib/state/viewer/match-reader.svelte.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { titleOf } from '$lib/study/study.ts';
  import { words } from '$lib/ui/app/text.ts';
  import ChapterList from './ChapterList.svelte';
  import Commentary from './Commentary.svelte';
  import Exits from './Exits.svelte';
  import ReaderBoard from './ReaderBoard.svelte';
  import Steps from './Steps.svelte';

  const {
    reader,
    hash,
    matchChapter
  }: { reader: Reader; hash: string; matchChapter?: Snippet<[MatchReader]> } = $props();
  const title = $derived(titleOf(reader.viewed.study) || words.untitled);
  const guide = $derived(reader.chapters.length > 1);
</script>

<svelte:head><title>{title} · Rensa Lab</title></svelte:head>
<main class={{ guide, match: reader.match }}>
  <h1>{title}</h1>
  {#if guide}<ChapterList {reader} />{/if}
  {#if reader.match}
    {@render matchChapter?.(reader.match)}
  {:else}
    <ReaderBoard {reader} />
    <Commentary {reader} />
  {/if}
  <Steps {reader} />
  <Exits {reader} {hash} />
</main>

<style>
  main {
    display: grid;
    grid-template:
      'title' auto 'chapters' auto 'board' minmax(0, 8fr) 'words' minmax(0, 5fr)
      'steps' auto 'exits' auto / minmax(0, 1fr);
    gap: 5px 12px;
    height: 100dvh;
    min-height: 300px;
    padding: 6px 8px 2px;
  }
  .match {
    --lane-height: 18px;
    grid-template:
      'title' auto 'chapters' auto 'board' minmax(0, 7fr) 'clock' auto 'words' minmax(0, 2fr)
      'steps' auto 'exits' auto / minmax(0, 1fr);
  }
  h1 {
    grid-area: title;
    overflow: hidden;
    font-size: 1.15rem;
    font-weight: 900;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (min-width: 520px) and (min-aspect-ratio: 4/5) {
    main {
      grid-template:
        'board title' auto 'board chapters' auto 'board words' minmax(0, 1fr) 'board steps' auto
        'board exits' auto / minmax(0, 5fr) minmax(0, 6fr);
      max-width: 62rem;
      margin: auto;
      padding: 10px 12px 6px;
    }
    .match {
      grid-template:
        'board title' auto 'board chapters' auto 'board words' minmax(0, 1fr) 'board clock' auto
        'board steps' auto 'board exits' auto / minmax(0, 4fr) minmax(0, 3fr);
    }
  }
  @media (min-width: 520px) and (min-aspect-ratio: 4/5) and (min-height: 480px) {
    .match {
      --lane-height: 22px;
      grid-template:
        'board title' auto 'board chapters' auto 'board words' minmax(0, 1fr) 'board steps' auto
        'board exits' auto 'clock clock' auto / minmax(0, 3fr) minmax(0, 2fr);
    }
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    main {
      gap: 10px 20px;
      padding: 20px;
    }
    .guide {
      grid-template:
        'title board words' auto 'chapters board words' minmax(0, 1fr) 'chapters board steps' auto
        'chapters board exits' auto / 16rem minmax(0, 1fr) minmax(0, 1fr);
      max-width: 80rem;
    }
    .guide.match {
      grid-template:
        'title board words' auto 'chapters board words' minmax(0, 1fr) 'chapters clock steps' auto
        'chapters clock exits' auto / 16rem minmax(0, 5fr) minmax(0, 3fr);
    }
    h1 {
      max-height: 4.2em;
      font-size: 1.5rem;
      white-space: normal;
    }
  }
</style>
