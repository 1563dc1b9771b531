<script lang="ts">
  import { MAX_NOTE, MAX_TITLE, type Study } from '$lib/study/study.ts';
  import { words } from '../common/text.ts';

  const { study, onchange }: { study: Study; onchange: (parts: Partial<Study>, part: string) => void } =
    $props();
</script>

<label class="stack">
  {words.title}
  <input
    value={study.title}
    maxlength={MAX_TITLE}
    oninput={(event) => onchange({ title: event.currentTarget.value }, 'title')}
  />
</label>
<label class="stack">
  {words.note}
  <textarea
    rows="6"
    value={study.note}
    maxlength={MAX_NOTE}
    oninput={(event) => onchange({ note: event.currentTarget.value }, 'note')}></textarea>
</label>

<style>
  label {
    gap: 3px;
  }
</style>
