<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_CAPTION, asCaption, boardOnlyUrl, embedSnippet } from '$lib/formats/embed.ts';
  import { writeUrl } from '$lib/formats/own/url.ts';
  import { isMatch, taskOf, titleOf } from '$lib/study/study.ts';
  import { START_VIEW, chapterInView, type ViewedStudy } from '$lib/study/view.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import CopyButton from '../CopyButton.svelte';
  import { t as shareText } from '../text.ts';
  import { boardEmbedSize } from './size.ts';
  import { t } from './text.ts';

  interface Props {
    viewed: ViewedStudy;
    fromHere: boolean;
    /** The full reader's. */
    url: string;
  }
  const { viewed, fromHere, url }: Props = $props();
  const WIDTHS = [160, 200, 240, 320, 480];
  const TYPING_MILLISECONDS = 400;

  const chapter = $derived(chapterInView(viewed));
  let kind = $state<keyof typeof t.kinds>('reader');
  let typed = $state(untrack(() => asCaption(chapter.title)));
  let width = $state(untrack(() => (isMatch(chapter) ? 240 : 160)));

  const caption = $derived(asCaption(typed));
  const title = $derived(titleOf(viewed.study) || 'Rensa Lab');
  const size = $derived(boardEmbedSize(chapter, width, caption));
  const boardUrl = $derived.by(() => {
    const view = fromHere ? viewed.view : { ...START_VIEW, chapter: viewed.view.chapter };
    const written = writeUrl({ ...viewed, view }, url);
    return boardOnlyUrl(written.ok ? written.value : url, caption);
  });
  const snippet = $derived(
    kind === 'board' ? embedSnippet(boardUrl, caption || title, size) : embedSnippet(url, title)
  );

  /** The preview is a page, so it is loaded again only once the typing stops. */
  let previewed = $state(untrack(() => boardUrl));
  $effect(() => {
    const timer = setTimeout((next: string) => (previewed = next), TYPING_MILLISECONDS, boardUrl);
    return () => clearTimeout(timer);
  });
</script>

<div class="segments" role="group" aria-label={t.kind}>
  {#each ['reader', 'board'] as const as name (name)}
    <button aria-pressed={name === kind} onclick={() => (kind = name)}>{t.kinds[name]}</button>
  {/each}
</div>
<div class="beside">
  <div class="stack">
    {#if kind === 'board'}
      <label class="stack">{t.caption}<input bind:value={typed} maxlength={MAX_CAPTION} /></label>
      <Choice
        label={t.width}
        value={width}
        options={WIDTHS}
        name={(px) => `${px} px`}
        onchange={(px) => (width = px)}
      />
      <small class="muted">{taskOf(chapter) ? t.asks : t.plays}</small>
    {/if}
    <textarea
      class="mono"
      readonly
      rows={kind === 'board' ? 2 : 4}
      aria-label={shareText.snippet}
      value={snippet}
      onfocus={(event) => event.currentTarget.select()}></textarea>
    <CopyButton text={snippet} label={shareText.copySnippet} primary />
  </div>
  {#if kind === 'board'}
    <!-- A new frame each time, since one that changes its address adds to the tab's history. -->
    {#key previewed}<iframe src={previewed} title={t.preview} width={size.width} height={size.height}
      ></iframe>{/key}
  {/if}
</div>

<style>
  .beside {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 10px 16px;
  }
  .beside > .stack {
    flex: 1 1 190px;
  }
  textarea {
    word-break: break-all;
  }
  iframe {
    max-width: 100%;
    border: 0;
    background: var(--cabinet);
  }
</style>
