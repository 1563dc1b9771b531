<script lang="ts">
  import { gridOf } from '$lib/engine/grid.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { annotate } from '$lib/study/commands/line-commands.ts';
  import { describe } from '$lib/study/commands/chapter-commands.ts';
  import { MAX_TITLE } from '$lib/study/study.ts';
  import { nodeOf } from '$lib/study/tree.ts';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import NoteField from '../notes/NoteField.svelte';
  import type { Target } from '../notes/references.ts';
  import { t } from '../notes/text.ts';

  const { open, onpoint }: { open: OpenStudy; onpoint: (target?: Target) => void } = $props();
  const help = $props.id();
  const move = $derived(nodeOf(open.tree, open.node));
</script>

<label class="stack">
  {words.title}
  <input
    value={open.chapter.title}
    maxlength={MAX_TITLE}
    oninput={(event) => open.run(describe({ title: event.currentTarget.value }), 'title')}
  />
</label>
{#if move}
  <NoteField
    label={t.moveNote}
    text={move.note ?? ''}
    {help}
    oninput={(note) => open.run(annotate(note), `note ${open.node}`)}
    {onpoint}
  />
{/if}
<NoteField
  label={words.note}
  text={open.chapter.note}
  grid={gridOf(open.chapter.rules)}
  {help}
  oninput={(note) => open.run(describe({ note }), 'note')}
  {onpoint}
/>
<p class="row muted" id={help}>
  {#each t.syntax as [typed, meaning] (typed)}<small><kbd>{typed}</kbd> {meaning}</small>{/each}
</p>
<Switch
  label={t.letters}
  checked={!!open.chapter.letters}
  onchange={(on) => open.run(describe({ letters: on || undefined }))}
/>

<style>
  p {
    gap: 6px 12px;
  }
</style>
