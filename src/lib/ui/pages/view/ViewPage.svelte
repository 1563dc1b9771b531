<script lang="ts">
  import Sprites from '$lib/board/Sprites.svelte';
  import { readCurrentHash } from '$lib/formats/own/hash.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { languageChoice } from '$lib/platform/language/language-choice.svelte.ts';
  import type { Settings } from '$lib/platform/storage/settings-schema.ts';
  import { readStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import { untilLoaded } from '$lib/platform/until-loaded.ts';
  import { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { isMatch } from '$lib/study/study.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import ReaderLayout from './ReaderLayout.svelte';
  import { recall } from './reading-memory.ts';

  let hash = $state(location.hash.slice(1));
  let read = $derived(readCurrentHash(hash));
  const boardOnly = new URLSearchParams(location.search).has('board');

  // A player's language and theme hold here too, where their storage can be read.
  const { language: chosen, theme = 'auto' } = (readStored('settings') ?? {}) as Partial<Settings>;
  if (chosen === 'en' || chosen === 'ja') languageChoice.source.language = chosen;
  $effect(() => {
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = theme;
  });

  async function ondrop({ dataTransfer }: DragEvent): Promise<void> {
    const file = dataTransfer?.files[0];
    if (file) await (await untilLoaded(() => import('./study-files.ts'))).openFile(file);
  }
</script>

<svelte:window onhashchange={() => (hash = location.hash.slice(1))} />
<svelte:document {ondrop} />
<Sprites />
{#key read}
  {#if !read}
    <Lazy
      load={() => import('./EarlierUrl.svelte')}
      props={{ hash, onread: (value) => void (read = value) }}
    />
  {:else if read.ok && boardOnly}
    <Lazy load={() => import('./embed/BoardEmbed.svelte')} props={{ viewed: read.value }} />
  {:else if read.ok && read.value.study.chapters.some(isMatch)}
    <Lazy load={() => import('./match/MatchGuide.svelte')} props={{ viewed: read.value, hash }} />
  {:else if read.ok}
    <ReaderLayout reader={new Reader(read.value, recall(hash))} {hash} />
  {:else}
    <Lazy
      load={() => import('./NoStudy.svelte')}
      props={{ hash, problem: read.error, onfile: (value) => (read = { ok: true, value }) }}
    />
  {/if}
{/key}
