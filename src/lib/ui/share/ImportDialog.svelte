<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { EMPTY_FIELD } from '$lib/engine/field.ts';
  import { readStudy } from '$lib/formats/read-study.ts';
  import type { Study } from '$lib/study/study.ts';
  import Dialog from '../common/Dialog.svelte';
  import { problemText } from '../common/problem-text.ts';
  import { words } from '../common/text.ts';
  import { t } from './text.ts';

  const { onimport, onclose }: { onimport: (study: Study) => void; onclose: () => void } = $props();
  let text = $state('');
  const read = $derived(readStudy(text));

  function open(): void {
    if (read.ok) onimport(read.value);
    onclose();
  }
</script>

<Dialog title={words.import} {onclose}>
  <div class="columns">
    <div class="stack">
      <!-- svelte-ignore a11y_autofocus -->
      <textarea rows="8" aria-label={t.importLabel} placeholder={t.importLabel} bind:value={text} autofocus
      ></textarea>
      {#if text.trim() && !read.ok}<p class="note warn" role="alert">{problemText(read.error)}</p>{/if}
    </div>
    <Board field={read.ok ? read.value.field : EMPTY_FIELD} label={t.preview} />
  </div>
  <button class="primary" disabled={!read.ok} onclick={open}>{t.open}</button>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 30%;
    gap: 10px;
  }
  textarea {
    font-family: monospace;
  }
</style>
