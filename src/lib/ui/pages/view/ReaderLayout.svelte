<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { MatchReader } from '$lib/state/viewer/match-reader.svelte.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { titleOf } from '$lib/study/study.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { isBrief } from './brief.ts';
  import ChapterList from './ChapterList.svelte';
  import Commentary from './Commentary.svelte';
  import Exits from './Exits.svelte';
  import ReaderBoard from './ReaderBoard.svelte';
  import { keep } from './reading-memory.ts';
  import Steps from './Steps.svelte';

  const {
    reader,
    hash,
    matchChapter
  }: { reader: Reader; hash: string; matchChapter?: Snippet<[MatchReader]> } = $props();
  const { study } = $derived(reader.viewed);
  const { asking, match } = $derived(reader);
  const title = $derived(titleOf(study));
  const brief = $derived(!match && isBrief(reader.chapter));
  const guide = $derived(reader.chapters.length > 1);

  $effect(() => keep(hash, reader.kept));

  /** The rest of a double click must not play in the task that the first click brought up, nor skip it. */
  function guard(click: MouseEvent): void {
    const { number } = reader;
    const target = click.target as Element;
    ignoreSecondClick(
      click,
      () => (asking || reader.atResults) && (reader.number !== number || !target.isConnected)
    );
  }
</script>

<svelte:head><title>{title && `${title} · `}Rensa Lab</title></svelte:head>
<svelte:body onclickcapture={guard} />
{#if reader.atResults}
  <Lazy load={() => import('./results/ResultsScreen.svelte')} props={{ reader }} />
{:else}
  <main class={[{ guide }, asking ? ['task', match ? 'two-fields' : 'one-field'] : { match, brief }]}>
    <h1 class={{ unseen: !title }}>{title || 'Rensa Lab'}</h1>
    {#if guide}<ChapterList {reader} folded={asking && Boolean(match)} />{/if}
    {#if asking}
      {#key reader.number}
        <Lazy
          load={match ? () => import('./task/ScenarioTask.svelte') : () => import('./task/SoloTask.svelte')}
          props={{ reader, hash }}
        />
      {/key}
    {:else if match}
      {@render matchChapter?.(match)}
    {:else}
      <ReaderBoard {reader} />
      <Commentary {reader} />
    {/if}
    <Steps {reader} />
    {#if !asking}<Exits {reader} {hash} />{/if}
  </main>
{/if}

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
  main:not(.task) > :global(section) {
    align-self: start;
    max-height: 100%;
  }
  @media not ((min-width: 520px) and (min-aspect-ratio: 4/5)) {
    /* The words have room for two lines and the score, so that the board stays put from move to move. */
    .brief {
      grid-template-rows: auto auto minmax(0, 1fr) minmax(6.5rem, auto) auto auto;
    }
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
    /* The words grow upwards, so that Next stays under the pointer. */
    .brief:not(.guide) {
      grid-template-rows: 1fr 0 auto auto 35%;
    }
    .brief h1 {
      align-self: end;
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
  /* In a task the ways out share one line at the top, and the pad lies under the thumb. */
  main.one-field {
    grid-template:
      'chapters steps' auto 'board board' minmax(0, 5fr) 'words words' minmax(9rem, 2fr)
      'controls controls' auto / minmax(0, 1fr) auto;
    column-gap: 5px;
    padding-bottom: 6px;
  }
  main.two-fields {
    --header: calc(var(--control) + 6px);
    grid-template:
      '. chapters steps .' var(--header) 'board board board board' auto / 8px minmax(0, 1fr)
      auto 8px;
    align-content: start;
    align-items: end;
    gap: 0 4px;
    max-width: 80rem;
    height: auto;
    padding: 0;
  }
  .task h1 {
    grid-area: chapters;
    align-self: center;
  }
  .guide.task h1 {
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (min-width: 520px) and (min-aspect-ratio: 4/5) {
    main.one-field {
      grid-template:
        'board . chapters steps' auto 'board . words words' minmax(0, 1fr)
        'board . controls controls' auto / minmax(0, 6fr) 2px minmax(0, 5fr) auto;
    }
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    main.one-field {
      grid-template:
        'board title' auto 'board words' minmax(0, 1fr) 'board controls' auto
        'board steps' auto / minmax(0, 5fr) minmax(0, 6fr);
      column-gap: 20px;
      padding-bottom: 20px;
    }
    main.guide.one-field {
      grid-template:
        'title board words' auto 'chapters board words' minmax(0, 1fr) 'chapters board controls' auto
        'chapters board steps' auto / 16rem minmax(0, 1fr) minmax(0, 1fr);
    }
    main.one-field.task h1 {
      grid-area: title;
      clip-path: none;
      white-space: normal;
    }
  }
</style>
