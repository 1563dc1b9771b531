<script lang="ts">
  import type { OpenStudy } from '$lib/state/open-study.svelte.ts';
  import { describe } from '$lib/study/commands.ts';
  import { MAX_NOTE, MAX_TITLE } from '$lib/study/study.ts';
  import { words } from '../common/text.ts';

  const { open }: { open: OpenStudy } = $props();
</script>

<label class="stack">
  {words.title}
  <input
    value={open.content.title}
    maxlength={MAX_TITLE}
    oninput={(event) => open.run(describe({ title: event.currentTarget.value }), 'title')}
  />
</label>
<label class="stack">
  {words.note}
  <textarea
    rows="6"
    value={open.content.note}
    maxlength={MAX_NOTE}
    oninput={(event) => open.run(describe({ note: event.currentTarget.value }), 'note')}></textarea>
</label>

<style>
  label {
    gap: 3px;
  }
</style>
