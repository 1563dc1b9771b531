<script lang="ts">
  import type { Grid } from '$lib/engine/grid.ts';
  import { MAX_NOTE } from '$lib/study/study.ts';
  import Note from './Note.svelte';
  import type { Target } from './references.ts';
  import { t } from './text.ts';

  interface Props {
    label: string;
    text: string;
    grid?: Grid;
    /** The id of the words that explain the syntax. */
    help: string;
    oninput: (text: string) => void;
    onpoint: (target?: Target) => void;
  }
  const { label, text, grid, help, oninput, onpoint }: Props = $props();
</script>

<label class="stack">
  {label}
  <textarea
    rows="3"
    value={text}
    maxlength={MAX_NOTE}
    aria-describedby={help}
    oninput={(event) => oninput(event.currentTarget.value)}></textarea>
</label>
{#if text.trim()}
  <div class="preview">
    <span class="caption">{t.preview}</span>
    <Note {text} {grid} {onpoint} />
  </div>
{/if}

<style>
  .preview {
    padding-left: 10px;
    border-left: 3px solid var(--accent);
  }
</style>
