<script lang="ts">
  import { onMount } from 'svelte';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import { askBeforeLeaving } from '$lib/ui/app/workspace.ts';
  import type { VideoProgress } from '$lib/vision/video/reading.ts';
  import { t } from './text.ts';
  import type { Span } from './video-file.ts';

  const { span, progress, onstop }: { span: Span; progress?: VideoProgress; onstop: () => void } = $props();
  const { seconds, fields, moves } = $derived(progress ?? { seconds: span.from, fields: [], moves: 0 });

  onMount(askBeforeLeaving);
</script>

<div class="fields">
  {#each fields as field, seat (seat)}
    <Thumbnail cells={field.join('')} />
  {:else}
    <p class="muted">{t.looking}</p>
  {/each}
</div>
<progress aria-label={t.reading} value={seconds - span.from} max={span.to - span.from}></progress>
<div class="setting">
  <p>{clockTime(seconds)} / {clockTime(span.to)} · {t.movesRead(moves)}</p>
  <button {@attach (button) => button.focus()} onclick={onstop}>{moves ? t.stopAndKeep : t.stop}</button>
</div>

<style>
  .fields {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 16px;
    height: min(280px, 100dvh - 190px, 76vw);
  }
  p {
    font-variant-numeric: tabular-nums;
  }
</style>
