<script lang="ts">
  import { writeUrl } from '$lib/formats/own/url.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import { t } from './text.ts';

  const { reader, hash }: { reader: Reader; hash: string } = $props();
  const target = self === top ? undefined : '_blank';

  /** A full URL may have no room for the reader's place, and then goes on as it came. */
  function urlOf(path: string, viewed: ViewedStudy): string {
    const url = writeUrl(viewed, new URL(path, location.href).href);
    return url.ok ? url.value : `${path}#${hash}`;
  }

  /** Back then returns to the reader's place. */
  function keepPlace(): void {
    if (target) return;
    const here = urlOf(location.href.split('#')[0], reader.copy);
    history.replaceState({ answered: reader.answered }, '', here);
  }
</script>

<div>
  <a href={urlOf('../', reader.copy)} {target} onclick={keepPlace}>{t.edit}</a>
  <a
    href={urlOf(reader.practice.goal ? '../train/' : '../sandbox/', newStudy([reader.practice]))}
    {target}
    onclick={keepPlace}
  >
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
