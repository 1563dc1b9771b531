<script lang="ts">
  import { writeUrl } from '$lib/formats/own/url.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import { t } from './text.ts';
  import { goalOf } from '$lib/study/task.ts';

  const { reader, hash }: { reader: Reader; hash: string } = $props();
  const target = self === top ? undefined : '_blank';

  const { match, practice } = $derived(reader);
  const practisedOn = $derived(match ? '../match/' : goalOf(practice) ? '../train/' : '../sandbox/');

  /** A full URL may have no room for the reader's place, and then goes on as it came. */
  function urlOf(path: string, viewed: ViewedStudy): string {
    const url = writeUrl(viewed, new URL(path, location.href).href);
    return url.ok ? url.value : `${path}#${hash}`;
  }

  const pause = (): void => match?.playback.pause();

  /** Back then returns to the reader's place. */
  function keepPlace(): void {
    if (target) return;
    const here = urlOf(location.href.split('#')[0], reader.copy);
    history.replaceState({ answered: reader.answered }, '', here);
  }
</script>

<!-- The links hold the instant at which a match's clock last stopped, so it stops before one is followed. -->
<div role="presentation" onpointerdown={pause} onfocusin={pause}>
  <a href={urlOf(match ? '../match/' : '../', reader.copy)} {target} onclick={keepPlace}>{t.edit}</a>
  <a href={urlOf(practisedOn, newStudy([practice]))} {target} onclick={keepPlace}>
    {t.practise}
  </a>
</div>

<style>
  div {
    display: flex;
    grid-area: exits;
    justify-content: space-evenly;
  }
  a {
    padding: 5px;
    font-weight: 700;
    text-underline-offset: 3px;
  }
</style>
