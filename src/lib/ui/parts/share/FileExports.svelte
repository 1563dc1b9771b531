<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import type { Chain } from '$lib/engine/chain.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { linkTableCsv } from '$lib/formats/link-table.ts';
  import { download } from '$lib/platform/files.ts';
  import { words } from '../common/text.ts';
  import { t } from './text.ts';

  const { field, chain, title }: { field: Field; chain: Chain; title: string } = $props();
  let making: AbortController | undefined = $state();
  let progress = $state(0);
  let failed = $state(false);
  onDestroy(() => making?.abort());

  const MAKERS = {
    async png(): Promise<Blob> {
      const { drawPicture } = await import('$lib/board/picture.ts');
      return drawPicture({ field, caption: title ? [title] : [] }, 80).canvas.convertToBlob();
    },
    gif(): Promise<Blob | undefined> {
      const { signal } = (making = new AbortController());
      progress = 0;
      return import('./gif.ts')
        .then(({ makeGif }) =>
          signal.aborted ? undefined : makeGif(chain, title, (share) => (progress = share), signal)
        )
        .finally(() => (making = undefined));
    },
    csv: async (): Promise<Blob> => new Blob([linkTableCsv(chain)], { type: 'text/csv' })
  };

  async function save(kind: keyof typeof MAKERS): Promise<void> {
    failed = false;
    const content = await MAKERS[kind]().catch(() => void (failed = true));
    if (content) download(content, `${title.slice(0, 40) || 'rensa-lab'}.${kind}`);
  }
</script>

<div class="columns">
  <Board {field} label={t.preview} />
  <div class="stack">
    <button onclick={() => save('png')}><Download />{t.png}</button>
    <button disabled={!chain.links.length || Boolean(making)} onclick={() => save('gif')}>
      <Download />{t.gif}
    </button>
    <button disabled={!chain.links.length} onclick={() => save('csv')}><Download />{t.csv}</button>
    {#if making}
      <div class="setting">
        <progress value={progress} aria-label={t.making}></progress>
        <button onclick={() => making?.abort()}>{words.stop}</button>
      </div>
    {/if}
    {#if !chain.links.length}<p class="muted">{t.needsChain}</p>{/if}
    {#if failed}<p class="note warn" role="alert">{t.pictureFailed}</p>{/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 30% 1fr;
    gap: 14px;
  }
</style>
