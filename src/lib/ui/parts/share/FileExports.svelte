<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import { paintPicture, textMeasure } from '$lib/board/pictures/canvas.ts';
  import { svgOf } from '$lib/board/pictures/svg.ts';
  import { linkTableCsv } from '$lib/formats/link-table.ts';
  import { download } from '$lib/platform/files.ts';
  import { shortenToPoints } from '$lib/study/shorten.ts';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { clipboardText } from './clipboard.ts';
  import { t } from './pictures/picture-text.ts';
  import PicturePreview from './pictures/PicturePreview.svelte';
  import { PICTURE_KINDS, fittedCellSize, type PictureKind, type Pictured } from './pictures/pictures.ts';

  const { pictured }: { pictured: Pictured } = $props();
  const { chain, title, about, cellSizes } = $derived(pictured);
  const measure = textMeasure();
  let chosen: PictureKind = $state('step');
  let crop = $state(false);
  let making: AbortController | undefined = $state();
  let progress = $state(0);
  onDestroy(() => making?.abort());

  const hasChain = $derived(chain !== undefined);
  const kind = $derived.by((): PictureKind => (hasChain ? chosen : 'step'));
  const frames = $derived(pictured.frames(kind, { crop, measure }));
  const cellSize = $derived(fittedCellSize(frames[0], cellSizes[kind]));
  /** How the last press went, until the picture changes. */
  let outcome: 'copied' | 'refused' | 'failed' | undefined = $derived(frames && undefined);

  const MAKERS = {
    png: async (): Promise<Blob> => paintPicture(frames[0], cellSize).canvas.convertToBlob(),
    svg: async (): Promise<Blob> => new Blob([svgOf(frames[0], cellSize)], { type: 'image/svg+xml' }),
    gif(): Promise<Blob | undefined> {
      const { signal } = (making = new AbortController());
      const asked = [frames, cellSize] as const;
      progress = 0;
      return import('./pictures/gif.ts')
        .then(({ makeGif }) =>
          signal.aborted ? undefined : makeGif(...asked, (share) => (progress = share), signal)
        )
        .finally(() => (making = undefined));
    },
    csv: async (): Promise<Blob> => new Blob([linkTableCsv(chain!)], { type: 'text/csv' })
  };

  async function save(format: keyof typeof MAKERS): Promise<void> {
    outcome = undefined;
    const name = shortenToPoints(title, 40) || 'rensa-lab';
    try {
      const content = await MAKERS[format]();
      if (content) download(content, `${name}.${format}`);
    } catch {
      outcome = 'failed';
    }
  }

  async function copy(): Promise<void> {
    try {
      // Safari allows the write only during the press, so the item takes the promise.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': MAKERS.png() })]);
      outcome = 'copied';
    } catch {
      outcome = 'refused';
    }
  }
</script>

<div class="exports">
  <div class="segments" role="group" aria-label={t.kind}>
    {#each PICTURE_KINDS as option (option)}
      <button
        aria-pressed={option === kind}
        disabled={option !== 'step' && !hasChain}
        onclick={() => (chosen = option)}
      >
        {t.kinds[option]}
      </button>
    {/each}
  </div>
  <PicturePreview {frames} {cellSize} />
  <div class="stack">
    <Switch label={t.crop} checked={crop} onchange={(on) => (crop = on)} />
    <div class="actions">
      {#if kind === 'animation'}
        <button class="primary" disabled={Boolean(making)} onclick={() => save('gif')}>
          <Download />{t.save('GIF')}
        </button>
      {:else}
        <button class="primary" onclick={copy}>
          {#if outcome === 'copied'}<Check />{:else}<Copy />{/if}{t.copy}
        </button>
        <button onclick={() => save('png')}><Download />{t.save('PNG')}</button>
        <button onclick={() => save('svg')}><Download />{t.save('SVG')}</button>
      {/if}
      <button disabled={!hasChain} onclick={() => save('csv')}><Download />{t.csv}</button>
    </div>
    {#if making}
      <div class="setting">
        <progress value={progress} aria-label={t.making}></progress>
        <button onclick={() => making?.abort()}>{words.stop}</button>
      </div>
    {/if}
    {#if !hasChain}<p class="muted">{t.needsChain}</p>{:else if about}<p class="muted">{about}</p>{/if}
    <p role="status" class={outcome && outcome !== 'copied' ? 'note warn' : 'unseen'}>
      {#if outcome}{outcome === 'copied' ? clipboardText.copied : t[outcome]}{/if}
    </p>
  </div>
</div>

<style>
  .exports {
    --preview-height: clamp(140px, 100dvh - 410px, 380px);
    display: grid;
    grid-template: 'kinds' 'preview' 'actions' / minmax(0, 1fr);
    gap: 8px;
  }
  .segments {
    grid-area: kinds;
  }
  .segments button {
    padding: 0 4px;
  }
  .stack {
    grid-area: actions;
    gap: 6px;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .actions button {
    padding: 0 4px;
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .exports {
      --preview-height: calc(100dvh - 160px);
      grid-template: 'preview kinds' auto 'preview actions' 1fr / minmax(0, 1fr) 290px;
    }
  }
</style>
