<script lang="ts">
  import { isStandard } from '$lib/engine/size.ts';
  import { writeUrl } from '$lib/formats/own/hash.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
  import { FILE_HASH } from './reading-memory.ts';
  import { t } from './text.ts';

  const { reader, hash }: { reader: Reader; hash: string } = $props();
  const target = self === top ? undefined : '_blank';

  const { match, practice } = $derived(reader);

  /** A full URL may have no room for the reader's place, and then goes on as it came. A file cannot. */
  function urlOf(path: string, viewed: ViewedStudy): string | undefined {
    const url = writeUrl(viewed, new URL(path, location.href).href);
    if (url.ok) return url.value;
    return hash.startsWith(FILE_HASH) ? undefined : `${path}#${hash}`;
  }

  const copyUrl = $derived(urlOf(match ? '../match/' : '../', reader.copy));

  const pause = (): void => match?.playback.pause();
</script>

<!-- The links hold the instant at which a match's clock last stopped, so it stops before one is followed. -->
<div role="presentation" onpointerdown={pause} onfocusin={pause}>
  {#if copyUrl}<a href={copyUrl} {target}>{t.edit}</a>{/if}
  {#if isStandard(practice.rules)}
    <a href={urlOf(match ? '../match/' : '../sandbox/', newStudy([practice]))} {target}>
      {t.practise}
    </a>
  {/if}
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
