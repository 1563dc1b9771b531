<script lang="ts">
  import { captionIn } from '$lib/formats/embed.ts';
  import { isMatch, taskOf, titleOf } from '$lib/study/study.ts';
  import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import SoloClip from './SoloClip.svelte';

  const { viewed }: { viewed: ViewedStudy } = $props();
  const chapter = $derived(chapterInView(viewed));
  const caption = captionIn(location.search);
  const title = $derived(caption || titleOf(viewed.study) || 'Rensa Lab');
  const played = $derived({ chapter, cursor: viewed.view, asks: Boolean(taskOf(chapter)) });
</script>

<svelte:head><title>{title}</title></svelte:head>
<!-- The chapter in view as a board alone. Its caption is as high as `boardEmbedSize` expects. -->
<main class="night">
  <h1 class={{ unseen: !caption }}>{title}</h1>
  {#if isMatch(chapter)}
    <Lazy load={() => import('./MatchClip.svelte')} props={played} />
  {:else}
    <SoloClip {...played} />
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: 'clip' minmax(0, 1fr) 'caption' auto / minmax(0, 1fr);
    position: relative;
    height: 100dvh;
    overflow: clip;
    background: var(--cabinet);
    font-size: 13px;
  }
  h1:not(.unseen) {
    grid-area: caption;
    padding: 0 8px 6px;
    font-size: inherit;
    font-weight: 600;
    line-height: 17px;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
